/** `35%`. Only a certainty reads as 0% or 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1%";
  return rounded === 100 && chance < 1 ? ">99%" : `${rounded}%`;
}

export function dateAndTime(milliseconds: number): string {
  return new Date(milliseconds).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
