import { isRecord } from "../../../engine/json.js";
import type { Condition, Test, Wanted } from "../../../engine/story/conditions.js";

export const RELATIONS = { is: "is", atLeast: "is at least", atMost: "is at most" } as const;

/** One line of a condition, as it is read out: anyone's corruption is at least 6. */
export interface Clause {
  readonly whose: string;
  readonly field: string;
  readonly relation: keyof typeof RELATIONS;
  /** Several have "or" between them. */
  readonly value: string;
}

const OR = " or ";

export function clausesOf(condition: Condition): Clause[] {
  return Object.entries(condition).flatMap(([whose, test]) =>
    Object.entries(test).flatMap(([field, wanted]): Clause[] =>
      isRecord(wanted)
        ? Object.entries(wanted).map(([bound, value]) => ({
            whose,
            field,
            relation: bound as Clause["relation"],
            value: String(value),
          }))
        : [{ whose, field, relation: "is", value: [wanted].flat().map(String).join(OR) }],
    ),
  );
}

/** Nothing, if there are no clauses. */
export function conditionOf(clauses: readonly Clause[]): Condition | undefined {
  const tests = new Map<string, Test>();
  for (const { whose, field, relation, value } of clauses) {
    const values = value.split(OR).map((each) => (/^(0|-?[1-9]\d*)$/.test(each) ? Number(each) : each));
    const [test, given] = [tests.get(whose) ?? {}, values.length > 1 ? values : (values[0] ?? "")];
    const bounds = isRecord(test[field]) ? test[field] : {};
    tests.set(whose, {
      ...test,
      [field]: (relation === "is" ? given : { ...bounds, [relation]: given }) as Wanted,
    });
  }
  return tests.size ? Object.fromEntries(tests) : undefined;
}

/** `corruptionLevel` as "corruption level". */
export function fieldInWords(field: string): string {
  return field.replace(/\p{Lu}/gu, (capital) => ` ${capital.toLowerCase()}`);
}

/** A test of each character in turn is a condition about `THEIR`. */
export const THEIR = "their";

export function possessive(whose: string): string {
  return whose === THEIR ? whose : `${whose}'s`;
}

export function conditionInWords(condition: Condition): string {
  // Tests under one quantifier are of one and the same character.
  return clausesOf(condition)
    .map(
      ({ whose, field, relation, value }, at, all) =>
        `${possessive(all[at - 1]?.whose === whose ? THEIR : whose)} ${fieldInWords(field)} ${RELATIONS[relation]} ${value}`,
    )
    .join(" and ");
}
