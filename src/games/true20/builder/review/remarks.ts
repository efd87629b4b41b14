import { counted } from "../../../../engine/index.js";

export type Subject =
  "abilities" | "background" | "role" | "feats" | "skills" | "languages" | "core" | "gifts";

export interface Remark {
  /** A `fault` breaks a rule. `open` is a choice not yet made. `advice` is neither. */
  readonly kind: "fault" | "open" | "advice";
  readonly subject: Subject;
  /** Left out for what belongs to no one level. */
  readonly level?: number;
  readonly text: string;
}

export type Finding = Pick<Remark, "kind" | "text">;

export const fault = (text: string): Finding => ({ kind: "fault", text });
export const open = (text: string): Finding => ({ kind: "open", text });
export const advice = (text: string): Finding => ({ kind: "advice", text });

/** Too many is a fault, and too few leaves a choice open. */
export function* tally(taken: number, allowed: number, one: string, many = `${one}s`): Generator<Finding> {
  if (taken > allowed)
    yield fault(`That is ${counted(taken - allowed, one, many)} more than the ${allowed} allowed.`);
  if (taken < allowed) yield open(`${counted(allowed - taken, one, many)} left to choose.`);
}
