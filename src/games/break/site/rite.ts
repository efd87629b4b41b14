import {
  type Character,
  character,
  defineAction,
  defineEvent,
  findNamed,
  optional,
  type Place,
  refuse,
  type StoredKind,
  text,
} from "../../../engine/index.js";
import { assertCanAct } from "../../common/acting.js";
import { liftJinxesOf } from "./afflictions/jinx.js";
import { ghost, ghostIn, ratingOf, type Task } from "./ghost.js";
import { partyPoint, pointOf } from "./party.js";
import {
  chosenSite,
  type GhostState,
  haunt,
  nobodyInside,
  noSite,
  occupiedSites,
  partySite,
  siteField,
} from "./site.js";

const taskDone = defineEvent<{ task: string; done: number; of: number }>({
  id: "site.task-done",
  tone: "relief",
  say: ({ task, done, of }) => `The rite goes forward (${done} of ${of}): ${task.replace(/\.?$/, ".")}`,
});

const appeared = defineEvent<{ text: string }>({
  id: "site.appeared",
  tone: "aloud",
  say: ({ text }) => text,
});

const attacked = defineEvent<{ ghost: string; rating: string; victim: string }>({
  id: "site.attacked",
  tone: "harm",
  say: ({ ghost, rating, victim }) =>
    `The rite is complete. ${ghost} takes a body (${rating}), and attacks ${victim}.`,
});

const QUIETINGS = {
  departs: "is drawn into the world by the rite, accepts death, and is gone for good",
  exorcised: "is exorcised, and is gone for good",
  placated: "is placated, and lies quiet until provoked",
} as const;

const quieted = defineEvent<{ ghost: string; how: keyof typeof QUIETINGS }>({
  id: "site.quieted",
  tone: "relief",
  say: ({ ghost, how }) => `${ghost} ${QUIETINGS[how]}.`,
});

/** In a fight the hauntings stop, but jinxes stay until the ghost is beaten. */
export function setGhostState(site: Place, state: GhostState | null): void {
  site.set(haunt, { state });
  if (state !== "haunting" && state !== "manifested") liftJinxesOf(site);
}

function quiet(site: Place, how: keyof typeof QUIETINGS): void {
  site.record(quieted, { ghost: site.get(ghost).name, how });
  setGhostState(site, how === "placated" ? "placated" : "gone");
}

function whoEndedIt(site: Place): string | undefined {
  const names = site.present.map(({ name }) => name);
  if (names.length === 1) return names[0];
  const answer = site.choose({
    label: "Who completed the rite? The ghost attacks them.",
    options: [
      ...names.map((name, index) => ({ id: String(index), label: name })),
      { id: "unsaid", label: "Leave it unsaid" },
    ],
    fallback: "unsaid",
  });
  return names[Number(answer)];
}

function manifest(site: Place, by: Character | undefined): void {
  const { name, manifests, appearance } = site.get(ghost);
  if (appearance) site.record(appeared, { text: appearance });
  if (manifests === "departs") {
    quiet(site, "departs");
    return;
  }
  setGhostState(site, "manifested");
  site.record(attacked, {
    ghost: name,
    rating: ratingOf(site.get(ghost)),
    victim: by?.name ?? whoEndedIt(site) ?? "whoever completed it",
  });
}

const TOO_LATE = {
  placated: "is already placated",
  manifested: "has already manifested",
  gone: "is already gone",
};

function refuseIf(site: Place, ...states: (keyof typeof TOO_LATE)[]): void {
  const state = states.find((each) => each === site.get(haunt).state);
  if (state) refuse(`${site.get(ghost).name} ${TOO_LATE[state]}.`);
}

function taskAtHand(tasks: readonly Task[], written: string | undefined, here: string | undefined): Task {
  const canBeDoneHere = ({ point }: Task): boolean => !point || !here || point === here;
  if (!written) {
    return (
      tasks.find((each) => !each.done && canBeDoneHere(each)) ??
      refuse("No task of the rite is left to do here.")
    );
  }
  const task = findNamed(tasks, written, "task", (each) => [each.task, String(tasks.indexOf(each) + 1)]);
  if (task.done) refuse("That task is already done.");
  return canBeDoneHere(task) ? task : refuse(`That must be done at ${task.point}, not at ${here}.`);
}

const performer = optional(
  character({ label: "Done by", help: "A ghost that fights attacks whoever ends the rite." }),
);

export const riteActions = [
  defineAction({
    id: "site.task",
    label: "Do a task of the rite",
    help: "Marks a task as done, at its point. The last one makes the ghost manifest.",
    group: "Ghost",
    inputs: {
      task: optional(
        text({
          label: "Task",
          help: "Its words or its number. The one at this point, if left out.",
          suggestions: (campaign) =>
            occupiedSites(campaign)
              .flatMap((site) => site.get(ghost).tasks)
              .flatMap(({ task, done }) => (done ? [] : task)),
        }),
      ),
      by: performer,
      place: siteField,
    },
    unavailable: nobodyInside,
    rule(campaign, { task: written, by, place }) {
      const site = partySite(campaign, place ?? by?.place);
      refuseIf(site, "manifested", "gone");
      if (by && by.place !== site) refuse(`${by.name} is not in ${site.name}.`);
      if (by) assertCanAct(by, "do a task of the rite");
      const before = ghostIn(site).tasks;
      const task = taskAtHand(before, written, (by ? pointOf(by) : partyPoint(site))?.name);
      const tasks = before.map((each) => (each === task ? { ...each, done: true } : each));
      const done = tasks.filter((each) => each.done).length;
      site.set(ghost, { tasks });
      site.record(taskDone, { task: task.task, done, of: tasks.length });
      if (done === tasks.length) manifest(site, by);
    },
  }),
  defineAction({
    id: "site.manifest",
    label: "Complete the rite",
    help: "The ghost manifests, whatever tasks remain, and departs or fights.",
    group: "Ghost",
    inputs: { by: performer, place: siteField },
    unavailable: nobodyInside,
    rule(campaign, { by, place }) {
      const site = partySite(campaign, place);
      refuseIf(site, "manifested", "gone");
      if (by) assertCanAct(by, "complete the rite");
      manifest(site, by);
    },
  }),
  defineAction({
    id: "site.placate",
    label: "Placate the ghost",
    help: "The hauntings stop and the jinxes lift, until someone provokes it again.",
    group: "Ghost",
    inputs: { place: siteField },
    unavailable: noSite,
    rule(campaign, { place }) {
      const site = chosenSite(campaign, place);
      refuseIf(site, "placated", "gone");
      quiet(site, "placated");
    },
  }),
  defineAction({
    id: "site.exorcise",
    label: "The ghost is beaten",
    help: "A manifested ghost is exorcised. The site is safe, and its jinxes lift.",
    group: "Ghost",
    inputs: { place: siteField },
    unavailable: noSite,
    rule(campaign, { place }) {
      const site = chosenSite(campaign, place);
      refuseIf(site, "gone");
      if (site.get(haunt).state !== "manifested")
        refuse("Nothing can touch a ghost until its rite makes it manifest.");
      quiet(site, "exorcised");
    },
  }),
];

export const riteKinds: readonly StoredKind[] = [taskDone, appeared, attacked, quieted];
