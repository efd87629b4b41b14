import { type Campaign, loosely, who } from "../../../engine/index.js";
import { describeFields, type FieldDescription } from "../../../engine/input/field.js";
import { isRecord, same } from "../../../engine/json.js";
import {
  isGroup,
  mapSteps,
  readSteps,
  type ScriptStep,
  type WrittenStep,
  writtenOut,
} from "../../../engine/steps.js";
import { type Condition, quantifierOf, type Test, type Wanted } from "../../../engine/story/conditions.js";
import type { Renamable } from "../renaming.js";
import { type Cue, cueTimer, fallenDue } from "./cues.js";
import { adventuresOf, type Scene, shelve } from "./shelf.js";

/** The fields of a sheet that hold a name. */
const NAMED_IN: Partial<Record<Renamable, string>> = { place: "place", entity: "possessedBy" };

/** A scene may name what does not exist yet, so it keeps names, and a rename rewrites them in the same action. */
export function renameInScenes(campaign: Campaign, what: Renamable, from: string, to: string): void {
  const isOld = (name: unknown): boolean =>
    typeof name !== "object" && loosely(String(name)) === loosely(from);

  const inValue = (value: unknown, field: FieldDescription): unknown => {
    if (field.kind === "group") return isRecord(value) ? inFields(value, field.fields) : value;
    if (field.kind === "list") {
      return Array.isArray(value)
        ? value.map((item) => inValue(item, field.item))
        : inValue(value, field.item);
    }
    // `ritual.study` takes any words, since a ritual may be one that the campaign does not list.
    if (field.kind === "text") return field.name === what && isOld(value) ? to : value;
    if (!("options" in field) || (field.names ?? field.kind) !== what) return value;
    if (isOld(value)) return to;
    const items = typeof value === "string" && field.many ? value.split(/\s*,\s*/) : value;
    return Array.isArray(items) && items.some(isOld) ? items.map((item) => (isOld(item) ? to : item)) : value;
  };

  const inFields = <Given extends object>(given: Given, fields: readonly FieldDescription[]): Given =>
    Object.fromEntries(
      Object.entries(given).map(([key, value]) => {
        const field = fields.find(({ name }) => loosely(name) === loosely(key));
        return [key, field ? inValue(value, field) : value];
      }),
    ) as Given;

  const inWanted = (wanted: Wanted): Wanted =>
    Array.isArray(wanted) ? wanted.map((each) => (isOld(each) ? to : each)) : isOld(wanted) ? to : wanted;

  const inTest = (test: Test): Test =>
    Object.fromEntries(
      Object.entries(test).map(([field, wanted]) => [
        field,
        loosely(field) === loosely(NAMED_IN[what] ?? "") ? inWanted(wanted) : wanted,
      ]),
    );

  const inCondition = (condition: Condition | undefined): Condition | undefined =>
    condition &&
    Object.fromEntries(
      Object.entries(condition).map(([key, test]) => [
        what === "character" && isOld(key) && !quantifierOf(key) ? to : key,
        inTest(test),
      ]),
    );

  const fieldsOf = new Map(
    campaign.rulebook.actions.map(({ id, inputs }) => [id, describeFields(inputs, campaign)]),
  );

  // An action that is switched off may come back, and `who` means the same in all of them.
  const ofDormant = describeFields({ who }, campaign);

  const inStep = ({ body, ...step }: ScriptStep): ScriptStep => ({
    ...step,
    if: inCondition(step.if),
    stopIf: inCondition(step.stopIf),
    only: step.only && inTest(step.only),
    body: isGroup(body) ? body : inFields(body, fieldsOf.get(body.do) ?? ofDormant),
  });

  rewriteSteps(campaign, inStep);
}

export function relinkScenes(campaign: Campaign, change: (words: string) => string): void {
  rewriteSteps(campaign, (step) => ({
    ...step,
    readAloud: step.readAloud && change(step.readAloud),
    forGm: step.forGm && change(step.forGm),
  }));
}

/** Changes every step that the GM has written: in scenes, in the events that they set, and in those on the clock. */
function rewriteSteps(campaign: Campaign, change: (step: ScriptStep) => ScriptStep): void {
  const rewritten = (steps: unknown): WrittenStep[] =>
    readSteps(steps).map((step) => writtenOut(mapSteps(step, deeply)));
  const deeply = (step: ScriptStep): ScriptStep => {
    const { body } = step;
    const hasSteps = !isGroup(body) && body.do === "timetable.add" && body.happens;
    return change(hasSteps ? { ...step, body: { ...body, happens: rewritten(body.happens) } } : step);
  };
  for (const adventure of adventuresOf(campaign)) {
    const steps = rewritten(adventure.steps) as Scene[];
    if (!same(steps, adventure.steps)) shelve(campaign, { ...adventure, steps });
  }
  const inCue = (cue: Cue): Cue => (cue.happens ? { ...cue, happens: rewritten(cue.happens) } : cue);
  for (const { data, left } of campaign.timers(cueTimer)) {
    campaign.stop(cueTimer, (each) => each === data);
    campaign.start(cueTimer, inCue(data), left);
  }
  const { cues } = campaign.get(fallenDue);
  if (cues.length) campaign.set(fallenDue, { cues: cues.map(inCue) });
}
