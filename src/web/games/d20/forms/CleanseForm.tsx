import type { ReactElement } from "react";
import { capitalised, listed } from "../../../../engine/words.js";
import { CASTER_LEVELS_A_POINT, SPELLS } from "../../../../games/d20/taint/cleansing-spells.js";
import { FormFields } from "../../../forms/FormFields.js";
import type { FormProps } from "../../screens.js";
import { Input, Pick } from "./controls.js";

export function CleanseForm({ form }: FormProps<"taint.cleanse">): ReactElement {
  const { spell } = form.values;
  const reliefs = form.preview?.picture ?? [];
  // One spell's caster level would be wrong for the next.
  const choose = (id: string): void => form.set({ spell: id, casterLevel: undefined, points: undefined });
  return (
    <>
      <div className="spread">
        <Pick form={form} name="spell" onPick={choose} />
      </div>
      <div className="fields">
        {spell && (spell in CASTER_LEVELS_A_POINT || spell === "atonement") && (
          <Input form={form} name="casterLevel" label={`Caster level, if not ${SPELLS[spell]}`} />
        )}
        {spell === "atonement" && <Input form={form} name="points" />}
        <ul className="plain reliefs grow small" aria-label="What it would do">
          {reliefs.map(({ name, track, from, to, level, averts, leaves }) => (
            <li key={name + track}>
              <b>{name}</b>: {track} from {from} to <b>{to}</b>
              {to > 0 && `, ${level}`}.{" "}
              {averts.length > 0 && (
                <span className="relief">In time to stop {listed(averts)} setting in. </span>
              )}
              {leaves.length > 0 && (
                <span className="harm">{capitalised(listed(leaves))} will still set in.</span>
              )}
            </li>
          ))}
          {spell === "atonement" && <li className="muted">It needs a quest, and 500 XP from the caster.</li>}
        </ul>
      </div>
      <FormFields form={form} names={["caster", "willing"]} />
    </>
  );
}
