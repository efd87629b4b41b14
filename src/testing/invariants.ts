import { DAY } from "../engine/duration.js";
import { isRecord } from "../engine/json.js";
import { totalOf } from "../engine/modifiers.js";
import { permanentScoreOf } from "../games/d20/creature/scores.js";

// What must hold wherever two rules meet. Each is written from its ruling, and asks none of the rules' own questions.
// Each takes a step with the campaign before and after it, and lists what is wrong.

/** Works out only the fields that are looked at. */
const sheetOf = (character) =>
  new Proxy({}, { get: (_, field) => character.campaign.rulebook.sheetFields[field](character) });
const partOf = (holder, id) => holder.state.parts[id] ?? holder.campaign.rulebook.parts.get(id)?.initial;
const timersOf = (holder, id) =>
  holder.state.timers.filter(({ kind }) => kind === id).map(({ data }) => data);
const eventsOf = (campaign, id) => campaign.events.filter(({ kind }) => kind === id);
const wrongIf = (isWrong, what) => (isWrong ? [what] : []);
const forEach = (game, wrongWith) => (played) =>
  played.after.rulebook.game.id === game
    ? played.after.characters.flatMap((each) => wrongWith(each, played).map((what) => `${each.name} ${what}`))
    : [];

/** The nights that were spent in a place, by the journal. */
function nightsIn(place, { after }) {
  const rests = place.present.length ? eventsOf(after, "time.slept") : [];
  return Math.max(0, ...rests.map(({ data }) => Math.ceil(data.seconds / DAY)));
}

const lostNobody = ({ before, after }) => before.party.length === after.party.length;

function nights(played) {
  const { after } = played;
  const asleep = after.characters.filter((each) => timersOf(each, "time.waking").length);
  const lingerings = after.places.flatMap((place) => {
    if (played.step.do !== "rest" || !lostNobody(played) || partOf(place, "site.haunt").state !== "haunting")
      return [];
    const seen = eventsOf(after, "site.lingered").filter(({ name }) => name === place.name).length;
    return wrongIf(seen !== nightsIn(place, played), `${place.name} was lingered in ${seen} times`);
  });
  return [...asleep.map(({ name }) => `${name} never woke`), ...lingerings];
}

const hauntedNights = forEach("d20", (each, played) => {
  const { place } = each;
  const was = played.before.characters.find(({ id }) => id === each.id);
  if (!place || !each.inParty || !was || sheetOf(was).absorbers || !lostNobody(played)) return [];
  const { kind, wis } = partOf(each, "d20.creature");
  const dc = partOf(place, "d20.haunting").haunting?.dc ?? (partOf(place, "d20.presences").all.length && 20);
  const saves = eventsOf(played.after, "check").filter(
    ({ who, data }) => who === each.id && data.against === "depravity" && data.difficulty === dc,
  );
  const isDue = dc && kind === "living" && wis !== null;
  return wrongIf(isDue && saves.length < nightsIn(place, played), "missed a haunted night's save");
});

const SILENCED = [
  "panicked",
  "cowering",
  "confused",
  "stunned",
  "dazed",
  "unconscious",
  "dying",
  "paralyzed",
];

const chants = forEach("d20", (each) => {
  const isUnable = !each.inPlay || sheetOf(each).conditions.some((id) => SILENCED.includes(id));
  return wrongIf(isUnable && timersOf(each, "d20.exorcism.chanting").length, "chants on");
});

const keptUp = forEach("true20", (each) => {
  const { marks, possessedBy, fatigue } = sheetOf(each);
  const isReeling = timersOf(each, "true20.reeling").length > 0;
  const isUnable =
    isReeling || marks.includes("terrified") || possessedBy.length || fatigue === "unconscious";
  const leads = timersOf(each.campaign, "true20.ritual").some(({ ritualist }) => ritualist === each.id);
  return wrongIf(isUnable && (leads || timersOf(each, "true20.shiningWard").length), "keeps something up");
});

const divineSpells = forEach("d20", (each, { step, before, after }) => {
  const was = before.characters.find(({ id }) => id === each.id);
  const hasCast = eventsOf(after, "d20.spell.cast").some(({ who }) => who === each.id);
  const isDivine = step.do === "spell.cast" && step.divine !== false;
  return wrongIf(isDivine && hasCast && !sheetOf(was).classPowers, "cast with no class powers");
});

const loans = forEach("true20", (each) => {
  const isFallen =
    partOf(each, "true20.hero").coreAbility === "higher-purpose" && sheetOf(each).corruption > 0;
  const running = [...timersOf(each, "true20.purposeScene"), ...timersOf(each, "true20.shiningWard")];
  return wrongIf(isFallen && running.length, "keeps a gift after falling");
});

const bogHealing = forEach("d20", (each, { step, after }) => {
  const isSpell =
    step.do === "health.heal" && !step.caster && [undefined, "divine", "magical"].includes(step.by);
  const isInBog = each.place && partOf(each.place, "d20.terrain").features.includes("charnel-bog");
  const own = after.events.filter(({ who }) => who === each.id);
  const isHealed = own.some(
    ({ kind, data }) =>
      (isSpell && kind === "d20.health.healed") || (!step.caster && /^(Heal|.*estoration)$/.test(data?.by)),
  );
  return wrongIf(
    isInBog && isHealed && !own.some(({ data }) => data?.label === "Spellcraft" && data.passed),
    "was healed in a bog with no check",
  );
});

const thresholds = forEach("d20", (each) => {
  const sheet = sheetOf(each);
  if (!each.inPlay || partOf(each, "d20.creature").kind !== "living") return [];
  return Object.entries({ corruption: "con", depravity: "wis" }).flatMap(([track, ability]) => {
    const score = permanentScoreOf(each, ability);
    const k = Math.max(1, Math.ceil(score / 4));
    const level = ["none", "mild", "moderate", "severe", "lost"][
      [1, 2 * k, 6 * k, 14 * k].filter((least) => sheet[track] >= least).length
    ];
    return wrongIf(score !== null && sheet[`${track}Level`] !== level, `should have ${level} ${track}`);
  });
});

/** The Narrator may bring someone back whose scores still condemn them, and then it stands until one changes. */
const debilities = forEach("true20", (each, { step, before }) => {
  const isDown = (one) => one.inPlay && (sheetOf(one).con ?? 0) <= -6;
  const was = before.characters.find(({ id }) => id === each.id);
  return wrongIf(isDown(each) && !(was && (isDown(was) || !was.inPlay)) && !step.status, "should be dying");
});

const turns = forEach("d20", (each) => {
  const [fight] = timersOf(each, "d20.encounter.round");
  const { symptoms, conditions } = sheetOf(each);
  const isInflicted = timersOf(each, "d20.condition").some(({ condition }) => condition === "confused");
  if (!fight || !each.inPlay || isInflicted || !symptoms.includes("unbalanced")) return [];
  return wrongIf(
    conditions.includes("confused") !== (fight.round % 2 === (fight.surprised ? 0 : 1)),
    "is confused in the wrong round",
  );
});

const hosts = forEach("true20", (each) => {
  const { possessedBy, will, cha } = sheetOf(each);
  const fiend = partOf(each.campaign, "true20.entities").entities.find(({ name }) => name === possessedBy[0]);
  return wrongIf(
    fiend && (will !== fiend.will || (cha !== null && cha !== fiend.cha)),
    "has a mind of their own",
  );
});

const hitPoints = forEach("d20", (each) => {
  const { hp: written, damage } = partOf(each, "d20.health");
  if (written === null) return [];
  const { hp, con, level } = sheetOf(each);
  const modifier = (score) => (score === null ? 0 : Math.floor(score / 2) - 5);
  const withCon = written + level * (modifier(con) - modifier(partOf(each, "d20.creature").con));
  const due = Math.max(Math.min(level, written), withCon) + totalOf(each.modifiers("hp")) - damage;
  return wrongIf(hp !== due, `should have ${due} hit points`);
});

const sheetWords = ({ after }) =>
  [...after.rulebook.sheetWords].flatMap(([field, words]) =>
    after.characters
      .map((each) => sheetOf(each)[field])
      .flatMap((value) => (isRecord(value) ? Object.keys(value) : value))
      .flatMap((word) => wrongIf(!words.includes(word), `${field} holds ${word}`)),
  );

export const INVARIANTS = {
  "a condition can ask for any word on a sheet": [sheetWords],
  "a rest holds its nights for everyone there": [nights, hauntedNights],
  "whoever cannot act keeps nothing up": [chants, keptUp],
  "lost gifts are lost at once": [divineSpells, loans],
  "a spell meets its place by any road": [bogHealing],
  "what rests on a score follows it": [thresholds, debilities],
  "turns count from the first that a character has": [turns],
  "a host has the fiend's mind": [hosts],
  "only Constitution has a floor of hit points": [hitPoints],
};
