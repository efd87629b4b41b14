import {
  type BuiltInTable,
  type Character,
  capitalised,
  defineEvent,
  OWN_SHEET,
  type Place,
  type StoredKind,
} from "../../../engine/index.js";
import { type ContentTag, withinLines } from "../../common/boundaries.js";
import { titledWordingOf } from "../../common/tables/index.js";
import { ABILITY_FOR, type Aptitude } from "../adventurer.js";
import { inflictInjury } from "./afflictions/injuries.js";
import { inflictJinx } from "./afflictions/jinx.js";
import { possess } from "./afflictions/possession.js";
import { rollOrRemind } from "./charts.js";
import { endsOf, pointAt, siteMap } from "./map.js";
import { notice } from "./marks.js";
import { showOmen } from "./omens.js";
import { gatherAt, partyPoint, pointOf, sendTo } from "./party.js";
import type { Point } from "./point.js";
import { haunt } from "./site.js";
import { targetIn } from "./target.js";

const assailed = defineEvent<{ how: string }>({
  id: "site.assailed",
  topic: OWN_SHEET,
  say: ({ how }, name) => `${how} ${name}.`,
});

const criedOut = defineEvent({
  id: "site.cried-out",
  topic: OWN_SHEET,
  tone: "harm",
  say: (_, name) => `${name} cries out, loud enough for the whole site to hear.`,
});

const lured = defineEvent<{ to: string | null }>({
  id: "site.lured",
  tone: "harm",
  say: ({ to }, name) =>
    to
      ? `${name} follows the voice, alone, to ${to}.`
      : `${name} gropes after the voice, but no way leads on.`,
});

const thrown = defineEvent<{ to: string | null }>({
  id: "site.thrown",
  tone: "harm",
  say: ({ to }, name) =>
    to
      ? `${name} lurches and folds, and the whole party is thrown to ${to}.`
      : `${name} lurches and folds, but has nowhere to throw the party.`,
});

function cryOut(target: Character, site: Place): void {
  target.record(criedOut, null);
  notice(site.campaign, "shouted", target.id);
  for (const what of ["A random encounter roll", "A second encounter roll"])
    site.consult(rollForEncounter, what);
}

function rollForEncounter(site: Place, what: string): void {
  rollOrRemind(site, "encounters", site, what);
}

function mostDangerousBeside(from: Point, site: Place): Point | undefined {
  const linked = from.links.flatMap((name) => pointAt(site, name) ?? []);
  const greatest = Math.max(...linked.map(({ danger }) => danger));
  const worst = linked.filter(({ danger }) => danger === greatest);
  const [first, second] = worst;
  if (!first || !second) return first;
  const options = worst.map(({ name }) => ({ id: name, label: name }));
  return pointAt(
    site,
    site.choose({ label: "Which way is the more dangerous?", options, fallback: first.name }),
  );
}

function lure(target: Character, site: Place): void {
  const from = pointOf(target);
  if (!from) {
    target.record(lured, { to: "the most dangerous point nearby" });
    return;
  }
  const to = mostDangerousBeside(from, site);
  target.record(lured, { to: to?.name ?? null });
  if (to) sendTo(target, site, to);
}

/** The party must land somewhere else, so from the ghost's favourite end it goes to the other. */
function throwParty(site: Place): void {
  const { throwsTo } = site.get(haunt);
  const { points } = site.get(siteMap);
  if (!points.length) {
    site.record(thrown, { to: `the ${throwsTo} (or to the other end, if it is there already)` });
    return;
  }
  const [ends, from] = [endsOf(site), partyPoint(site)];
  const to = [ends[throwsTo], ends.depths, ends.entrance, ...points.toReversed()].find((end) => end !== from);
  site.record(thrown, { to: to?.name ?? null });
  if (to) gatherAt(site, to);
}

interface HauntingEffect {
  readonly from: number;
  readonly to: number;
  readonly name: string;
  readonly text: string;
  /** The aptitude that resists it, and how the journal tells of the attempt. */
  readonly resisted?: { readonly by: Aptitude; readonly how: string };
  readonly tags?: readonly ContentTag[];
  befall(target: Character, site: Place): void;
}

const EFFECTS: readonly HauntingEffect[] = [
  {
    from: 1,
    to: 10,
    name: "omen",
    text: "Something eerie and harmless, which may hint at the rite.",
    befall: (_, site) => showOmen(site),
  },
  {
    from: 11,
    to: 15,
    name: "jinx",
    text: "The ghost appears, and the target takes a physical jinx.",
    resisted: { by: "deftness", how: "The ghost bursts into sight, and lunges at" },
    befall: inflictJinx,
  },
  {
    from: 16,
    to: 16,
    name: "vision",
    text: "The target screams at a private horror, which brings two encounter rolls.",
    resisted: { by: "grit", how: "A horror meant for no one else flashes before" },
    befall: cryOut,
  },
  {
    from: 17,
    to: 17,
    name: "lure",
    text: "A dear voice draws the target to the most dangerous linked point.",
    resisted: { by: "insight", how: "From somewhere close, a beloved voice calls to" },
    tags: ["loss-of-control"],
    befall: lure,
  },
  {
    from: 18,
    to: 18,
    name: "possession",
    text: "The ghost takes the target over, for one action against the party.",
    resisted: { by: "aura", how: "Something cold tries to climb inside" },
    tags: ["loss-of-control"],
    befall: possess,
  },
  {
    from: 19,
    to: 19,
    name: "wave",
    text: "Space folds, and throws everyone to the depths or the entrance.",
    befall: (_, site) => throwParty(site),
  },
  {
    from: 20,
    to: 20,
    name: "contortion",
    text: "The target is wrenched, and takes a light injury.",
    resisted: { by: "might", how: "Unseen hands seize and twist" },
    tags: ["body-horror"],
    befall: inflictInjury,
  },
];

export const effectTable: BuiltInTable = {
  id: "site.effects",
  name: "Haunting effects",
  formula: "1d20",
  rows: EFFECTS.map(({ from, to, name, text, resisted }) => ({
    from,
    to,
    text: `${capitalised(name)}: ${text}${resisted ? ` A check of ${capitalised(resisted.by)} resists it.` : ""}`,
  })),
};

function effectAt(face: number): HauntingEffect | undefined {
  return EFFECTS.find(({ to }) => face <= to);
}

/** Rolls the target, unless someone has drawn the ghost's eye, then the effect, then any check against it. */
export function strike(site: Place, provoker?: Character): void {
  const { state, difficulty } = site.get(haunt);
  if (state !== "haunting") return;
  const id = provoker?.id ?? site.consult(targetIn);
  const target = site.present.find((each) => each.id === id);
  if (!target) return;
  const nameOf = (effect?: HauntingEffect): string =>
    (effect && titledWordingOf(site.campaign, effectTable.id, effect.from)?.title?.toLowerCase()) ??
    effect?.name ??
    "";
  const effect = withinLines(
    site,
    () =>
      site.rollOn({ label: "Haunting", sides: 20, read: effectAt, rowAt: (face) => nameOf(effectAt(face)) }),
    (drawn) => ({ title: capitalised(nameOf(drawn)), tags: drawn.tags ?? [] }),
  );
  const { resisted, befall } = effect;
  if (resisted) {
    const { abilities } = site.campaign.rulebook.game;
    target.record(assailed, { how: resisted.how });
    if (abilities.check(target, ABILITY_FOR[resisted.by], difficulty, `the ${nameOf(effect)}`)) return;
  }
  befall(target, site);
}

export const hauntingKinds: readonly StoredKind[] = [assailed, criedOut, lured, thrown];
