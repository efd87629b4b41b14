import { refused } from "../../../engine/actions.js";
import {
  BadInput,
  type Campaign,
  type Character,
  characters,
  counted,
  defineAction,
  defineEvent,
  type Field,
  findNamed,
  flag,
  number,
  optional,
  refuse,
  type StoredKind,
  text,
} from "../../../engine/index.js";
import { isGroup, readSteps, type ScriptStep } from "../../../engine/steps.js";
import { settled } from "../../../engine/story/beat.js";
import { holds } from "../../../engine/story/conditions.js";
import { titleOfScene } from "../../../engine/story/titles.js";
import { hasBoundaries, isAllowed } from "../boundaries.js";
import { unlinked } from "../pages/links.js";
import { clearScreen } from "../players.js";
import { contentOfScene } from "./content.js";
import { MOST_SCENES } from "./save.js";
import { type Adventure, adventureField, adventureWithId, mark, prepared } from "./shelf.js";
import { began, enact, readOut } from "./stage.js";

const marked = defineEvent<{ title: string; isSkipped: boolean }>({
  id: "scene.marked",
  tone: "quiet",
  say: ({ title, isSkipped }) => `The scene “${title}” is ${isSkipped ? "skipped" : "still to be played"}.`,
});

const brought = defineEvent<{ name: string }>({
  id: "adventure.brought",
  tone: "quiet",
  say: ({ name }) => `“${name}” is on the table.`,
});

const sceneNumber = number({ label: "Scene", min: 1, max: MOST_SCENES });

const sceneField: Field<number | string> = {
  ...sceneNumber,
  help: "Counted from 1, or its title or id.",
  read: (raw, campaign) => (/\p{L}/u.test(String(raw)) ? String(raw) : sceneNumber.read(raw, campaign)),
};

export function sceneIn({ name, steps }: Adventure, which: number | string): ScriptStep {
  const scene = typeof which === "number" ? steps[which - 1] : steps.find(({ id }) => id === which);
  if (!scene && (typeof which === "number" || /^s\d[\d.]*/.test(which))) {
    const fault = typeof which === "number" ? counted(steps.length, "scene") : "that scene no longer";
    throw new BadInput(`“${name}” has ${fault}.`, ["scene"]);
  }
  const titled = (): object => findNamed(steps, which, "scene", (each) => (each.scene ? [each.scene] : []));
  return readSteps([scene ?? titled()])[0] as ScriptStep;
}

/** A fork with only the way that the GM has picked. */
function narrowed(campaign: Campaign, fork: ScriptStep, wanted: string): ScriptStep {
  if (!fork.isFork || !isGroup(fork.body)) throw new BadInput("This scene is not a fork.", ["way"]);
  const ways = fork.body;
  const way = findNamed(ways, wanted, "way", (each) => [
    titleOfScene(each, campaign.rulebook),
    String(each.id),
    String(ways.indexOf(each) + 1),
  ]);
  if (!settled(campaign, () => !way.if || holds(campaign, way.if)))
    refuse(`“${titleOfScene(way, campaign.rulebook)}” is shut: its condition does not hold.`);
  return { ...fork, body: [way] };
}

export function playSceneOf(
  campaign: Campaign,
  adventure: Adventure,
  scene: ScriptStep,
  who?: readonly Character[],
): void {
  const title = titleOfScene(scene, campaign.rulebook);
  const words = { keep: "Play it anyway", another: "Leave it" };
  if (hasBoundaries(campaign) && !isAllowed(campaign, contentOfScene(scene, campaign.rulebook), words)) {
    campaign.record(refused, { reason: `“${title}” is left unplayed.` });
    return;
  }
  clearScreen(campaign, scene.readAloud && unlinked(scene.readAloud));
  const begun = enact(campaign, scene, { who, isScene: true });
  if (!begun.length)
    campaign.record(refused, { reason: `“${title}” is passed over: its condition does not hold.` });
  const way =
    scene.isFork && isGroup(scene.body) ? scene.body.find((each) => begun.includes(each)) : undefined;
  // What happened in it may have played other scenes, or renamed something.
  mark(campaign, adventureWithId(campaign, adventure.id) ?? adventure, String(scene.id), "played", way?.id);
}

export const playScene = defineAction({
  id: "scene.play",
  label: "Play a scene",
  help: "Does everything in a prepared scene, as one action.",
  unlisted: true,
  inputs: {
    adventure: adventureField("Adventure"),
    scene: sceneField,
    who: optional(
      characters({ label: "Who", help: "For its actions that name nobody. Everyone, if left out." }),
    ),
    way: optional(text({ label: "Way", help: "If it is a fork: a way's title or number." })),
  },
  rule(campaign, { adventure, scene: which, who, way }) {
    const scene = sceneIn(adventure, which);
    campaign.set(prepared, { onTable: adventure.id });
    playSceneOf(campaign, adventure, way ? narrowed(campaign, scene, way) : scene, who);
  },
});

export const skipScene = defineAction({
  id: "scene.skip",
  label: "Skip a scene",
  help: "Marks a scene as one that will not be played, so that the table and forecasts pass over it.",
  unlisted: true,
  neverSecret: true,
  inputs: {
    adventure: adventureField("Adventure"),
    scene: sceneField,
    restore: flag({ label: "Restore it", help: "Clears its mark, whether skipped or played." }),
  },
  rule(campaign, { adventure, scene: which, restore }) {
    const scene = sceneIn(adventure, which);
    mark(campaign, adventure, String(scene.id), restore ? null : "skipped");
    campaign.record(marked, { title: titleOfScene(scene, campaign.rulebook), isSkipped: !restore });
  },
});

export const bringToTable = defineAction({
  id: "adventure.bring",
  label: "Bring an adventure to the table",
  help: "Chooses the adventure whose scenes the GM's screen shows.",
  unlisted: true,
  aside: true,
  inputs: { adventure: adventureField("Adventure") },
  rule(campaign, { adventure: { id, name } }) {
    campaign.set(prepared, { onTable: id });
    campaign.record(brought, { name });
  },
});

export const playKinds: readonly StoredKind[] = [began, readOut, marked, brought];
