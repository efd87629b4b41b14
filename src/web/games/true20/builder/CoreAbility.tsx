import type { ReactElement } from "react";
import type { Purpose } from "../../../../games/true20/builder/build.js";
import { featCandidates, powerCandidates } from "../../../../games/true20/builder/candidates.js";
import { asLender } from "../../../../games/true20/builder/review/career.js";
import type { Role } from "../../../../games/true20/builder/roles.js";
import { coreAbilityOf } from "../../../../games/true20/builder/totals.js";
import { CORE_ABILITIES } from "../../../../games/true20/hero/feats.js";
import type { Editing } from "./draft.js";
import { Picker } from "./Picker.js";
import { TextBox } from "./TextBox.js";

export function CoreAbility(props: Editing & { readonly role: Role }): ReactElement {
  const { build, terms, role, onChange } = props;
  const ability = coreAbilityOf(build, terms) ?? "";
  const isBrave = build.coreAbility === "Brave";
  const choose = (name: string): void => onChange({ ...build, coreAbility: name || undefined });
  return (
    <>
      {!isBrave && (build.coreAbility !== undefined || !role.coreAbility) ? (
        <TextBox
          label={`The ${role.name}'s, by its name in the core book`}
          value={ability}
          onChange={choose}
        />
      ) : (
        <p className="whole">
          <b>{ability}.</b> <span className="muted">{CORE_ABILITIES[ability]}</span>
        </p>
      )}
      {(terms.braveHeroes || build.adversary || isBrave) && (
        <label className="flag whole">
          <input type="checkbox" checked={isBrave} onChange={() => choose(isBrave ? "" : "Brave")} />
          Swap it for Brave
        </label>
      )}
      {ability === "Higher Purpose" && <HigherPurpose {...props} />}
    </>
  );
}

function HigherPurpose({ build, terms, role, onChange }: Editing & { readonly role: Role }): ReactElement {
  const purpose = build.purpose ?? { servesVice: false, feats: [], powers: [] };
  const { calling = "", servesVice, feats, powers } = purpose;
  const change = (changes: Partial<Purpose>): void =>
    onChange({ ...build, purpose: { ...purpose, ...changes } });
  const level = build.levels.findIndex((each) => each.role === role.name) + 1;
  return (
    <>
      <TextBox label="Calling" value={calling} onChange={(calling) => change({ calling })} />
      <label className="field flag">
        <input type="checkbox" checked={servesVice} onChange={() => change({ servesVice: !servesVice })} />
        It serves vice
      </label>
      <Picker
        label="It lends two feats"
        noun="lent feat"
        build={build}
        chosen={feats}
        room={powers.length ? 0 : 2 - feats.length}
        candidates={() => featCandidates(build, terms, level)}
        onChange={(feats) => change({ feats })}
      />
      <Picker
        label="Or one power"
        noun="lent power"
        build={build}
        chosen={powers}
        room={feats.length ? 0 : 1 - powers.length}
        candidates={() => powerCandidates(build, terms, build.levels.length, asLender(role))}
        onChange={(powers) => change({ powers })}
      />
    </>
  );
}
