import type { ReactElement } from "react";
import { ruleOfFeat } from "../../../../games/true20/builder/feats.js";
import { coreAbilityOf, featsOf, powersOf, ranksOf } from "../../../../games/true20/builder/totals.js";
import { CORE_ABILITIES } from "../../../../games/true20/hero/feats.js";
import type { Editing } from "./draft.js";
import { TextBox } from "./TextBox.js";

/** What the core book defines is only a name here, so the player says what it does. */
export function OwnNotes({ build, terms, onChange }: Editing): ReactElement {
  const core = coreAbilityOf(build, terms);
  const bareNames = [
    ...(core && !CORE_ABILITIES[core] ? [core] : []),
    ...featsOf(build, terms).filter((feat) => !ruleOfFeat(feat)?.effect),
    ...powersOf(build, terms).map(({ name }) => name),
    ...build.gifts,
  ];
  const boxes = (names: Iterable<string>): ReactElement[] =>
    [...new Set(names)].map((name) => {
      const others = build.notes.filter(({ on }) => on !== name);
      return (
        <TextBox
          key={name}
          label={name}
          value={build.notes.find(({ on }) => on === name)?.text ?? ""}
          onChange={(text) => onChange({ ...build, notes: text ? [...others, { on: name, text }] : others })}
        />
      );
    });
  return (
    <>
      <p className="whole muted small">
        What the core book defines is only a name here. Your notes go on the sheet.
      </p>
      <div className="own-notes whole">{boxes(bareNames)}</div>
      <details className="more">
        <summary>Notes on skills</summary>
        <div className="own-notes">{boxes(ranksOf(build).keys())}</div>
      </details>
    </>
  );
}
