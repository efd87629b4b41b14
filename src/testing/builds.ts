import { buildField } from "../games/true20/builder/fields.js";
import { review } from "../games/true20/builder/review/index.js";
import { termsOf } from "../games/true20/builder/terms.js";
import { table } from "./table.js";

/** `count` levels of a True20 role, with nothing chosen. */
export const levels = (role, count = 1) => Array.from({ length: count }, () => ({ role }));

/** A True20 build as a scenario would write it, under some house rules. */
export function draft(written, options = {}) {
  const { campaign } = table({ game: "true20", options, party: [] });
  const [build, terms] = [
    buildField.read({ levels: levels("Expert"), ...written }, campaign),
    termsOf(campaign),
  ];
  const said = (kind) =>
    review(build, terms).flatMap((remark) => (remark.kind === kind ? [remark.text] : []));
  return { build, terms, faults: said("fault"), open: said("open"), advice: said("advice") };
}

/** A table at which Ada has just been built. */
export function built(written, options = {}) {
  return table({ game: "true20", options, party: [] }).do("hero.build", { name: "Ada", build: written });
}
