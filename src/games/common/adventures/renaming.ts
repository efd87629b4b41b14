import { type Campaign, loosely } from "../../../engine/index.js";
import { describeFields, type FieldDescription } from "../../../engine/input/field.js";
import { isRecord } from "../../../engine/json.js";
import { isGroup, mapSteps, readSteps, type ScriptStep, writtenOut } from "../../../engine/steps.js";
import { type Condition, quantifierOf } from "../../../engine/story/conditions.js";
import type { Renamable } from "../renaming.js";
import { adventuresOf, type Scene, shelve } from "./shelf.js";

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

  const inCondition = (condition: Condition | undefined): Condition | undefined =>
    condition && what === "character"
      ? Object.fromEntries(
          Object.entries(condition).map(([key, test]) => [isOld(key) && !quantifierOf(key) ? to : key, test]),
        )
      : condition;

  const fieldsOf = new Map(
    campaign.rulebook.actions.map(({ id, inputs }) => [id, describeFields(inputs, campaign)]),
  );

  const inStep = ({ body, ...step }: ScriptStep): ScriptStep => ({
    ...step,
    if: inCondition(step.if),
    stopIf: inCondition(step.stopIf),
    body: isGroup(body) ? body : inFields(body, fieldsOf.get(body.do) ?? []),
  });

  for (const adventure of adventuresOf(campaign)) {
    const steps = readSteps(adventure.steps).map((scene) => writtenOut(mapSteps(scene, inStep)) as Scene);
    shelve(campaign, { ...adventure, steps });
  }
}
