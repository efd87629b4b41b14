import type { ReactElement } from "react";
import { ABILITIES } from "../../../../engine/index.js";
import { totalOf } from "../../../../engine/modifiers.js";
import { capitalised, signed } from "../../../../engine/words.js";
import { ordinal } from "../../../../games/true20/builder/names.js";
import type { Remark } from "../../../../games/true20/builder/review/remarks.js";
import {
  abilitiesOf,
  combatOf,
  powersOf,
  ranksOf,
  rolesInWords,
  saveOf,
} from "../../../../games/true20/builder/totals.js";
import { SAVES, type Save } from "../../../../games/true20/hero/hero.js";
import { keyed } from "../../../ui/keyed.js";
import type { Editing } from "./draft.js";
import { RemarkText } from "./Section.js";

interface SummaryProps extends Omit<Editing, "onChange"> {
  readonly name: string;
  readonly remarks: readonly Remark[];
  onShow(remark: Remark): void;
}

/** The hero as they add up so far, and what stands between them and play. */
export function Summary({ name, build, terms, remarks, onShow }: SummaryProps): ReactElement {
  const abilities = abilitiesOf(build);
  const totals = [
    ...ABILITIES.map((id) => [id, abilities[id]] as const),
    ["combat", combatOf(build, terms)] as const,
    ...(Object.keys(SAVES) as Save[]).map((id) => [id, totalOf(saveOf(build, terms, id))] as const),
  ];
  const unsettled = ["fault", "open"].flatMap((kind) => remarks.filter((remark) => remark.kind === kind));
  const lists = {
    Ranks: [...ranksOf(build)].map(([skill, ranks]) => `${skill} ${ranks}`).sort(),
    Powers: powersOf(build, terms).map(({ name, rank }) => `${name} ${rank}`),
  };
  return (
    <section className="panel stack hero-summary" aria-label="So far">
      <div>
        <h3>{name}</h3>
        <p className="muted small">{rolesInWords(build)}</p>
      </div>
      <dl className="totals">
        {totals.map(([id, value]) => (
          <div key={id}>
            <dt>{capitalised(id)}</dt>
            <dd>{signed(value)}</dd>
          </div>
        ))}
      </dl>
      <div>
        <h4 className="eyebrow">Still to settle</h4>
        {!unsettled.length && (
          <p className="relief small">Nothing. Every choice is made, and within the rules.</p>
        )}
        {keyed(unsettled, ({ text }) => text).map(([key, remark]) => (
          <button key={key} type="button" className="to-settle" onClick={() => onShow(remark)}>
            <RemarkText
              kind={remark.kind}
              text={
                remark.level && build.levels.length > 1
                  ? `${ordinal(remark.level)} level: ${remark.text}`
                  : remark.text
              }
            />
          </button>
        ))}
      </div>
      {Object.entries(lists).map(
        ([title, items]) =>
          items.length > 0 && (
            <div key={title}>
              <h4 className="eyebrow">{title}</h4>
              <p className="muted small">{items.join(", ")}</p>
            </div>
          ),
      )}
    </section>
  );
}
