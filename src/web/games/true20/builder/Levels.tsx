import { ArrowUp, Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { ABILITY_NAMES, optionsOf } from "../../../../engine/index.js";
import {
  LAST_LEVEL,
  type Level,
  levelIn,
  SWAPS,
  upTo,
  withLevel,
} from "../../../../games/true20/builder/build.js";
import {
  featCandidates,
  powerCandidates,
  roleCandidates,
  skillCandidates,
} from "../../../../games/true20/builder/candidates.js";
import { ordinal } from "../../../../games/true20/builder/names.js";
import { raisesAnAbility } from "../../../../games/true20/builder/review/career.js";
import { withNextLevel, withUsualSkills } from "../../../../games/true20/builder/start.js";
import { roleCalled } from "../../../../games/true20/builder/terms.js";
import { allowanceAt } from "../../../../games/true20/builder/totals.js";
import { SAVE_OPTIONS } from "../../../../games/true20/hero/hero.js";
import { Button } from "../../../ui/Button.js";
import type { Editing } from "./draft.js";
import { Picker } from "./Picker.js";
import { Select } from "./Select.js";

interface LevelsProps extends Editing {
  /** The one on show. */
  readonly level: number;
  onTurn(level: number): void;
}

export function LevelTabs({ build, terms, level, onChange, onTurn }: LevelsProps): ReactElement {
  const highest = build.levels.length;
  const add = (): void => {
    onChange(withNextLevel(build, terms));
    onTurn(highest + 1);
  };
  return (
    <div className="row level-tabs">
      {Array.from({ length: highest }, (_, index) => index + 1).map((each) => (
        <Button key={each} small aria-pressed={each === level} onClick={() => onTurn(each)}>
          {ordinal(each)}
        </Button>
      ))}
      {highest < LAST_LEVEL && (
        <Button small icon={ArrowUp} onClick={add}>
          Level up
        </Button>
      )}
      {highest > 1 && level === highest && (
        <Button small look="ghost" icon={Trash2} onClick={() => onChange(upTo(build, highest - 1))}>
          Drop this level
        </Button>
      )}
    </div>
  );
}

export function LevelChoices({ build, terms, level, onChange }: Omit<LevelsProps, "onTurn">): ReactElement {
  const { role: name, feats, powers, skills, ability, swap } = build.levels[level - 1] ?? levelIn("");
  const [role, allowed] = [roleCalled(name, terms), allowanceAt(build, terms, level)];
  const change = (changes: Partial<Level>): void => onChange(withLevel(build, level, changes));
  const roles = roleCandidates(build, terms, level);
  const room = allowed.feats - feats.length - powers.length;
  const hasPowers = role.powers !== "none" || powers.length > 0;
  return (
    <>
      <Select
        label="Role"
        value={name}
        options={roles.map(({ name, whyNot }) => ({
          id: name,
          label: whyNot ? `${name} (not allowed)` : name,
        }))}
        onChange={(role) => role && change({ role, swap: undefined })}
      />
      {role.goodSave === "chosen" && (
        <Select
          label="Good save"
          value={build.goodSave}
          options={SAVE_OPTIONS}
          onChange={(goodSave) => onChange({ ...build, goodSave })}
        />
      )}
      {raisesAnAbility(level) && (
        <Select
          label="Ability raised"
          value={ability}
          options={optionsOf(ABILITY_NAMES)}
          onChange={(ability) => change({ ability })}
        />
      )}
      {role.type === "ordinary" && (terms.ordinarySwaps || build.adversary || swap) && (
        <Select
          label="In place of skills"
          blank="Keep the skills"
          value={swap}
          options={optionsOf(SWAPS)}
          onChange={(swap) => change({ swap, skills: [] })}
        />
      )}
      <p className="aside muted small">{roles.find((each) => each.name === name)?.help}</p>
      {level === 1 && (role.type === "expert" || build.nonCombatant) && (
        <label className="flag whole">
          <input
            type="checkbox"
            checked={build.nonCombatant}
            onChange={() => onChange({ ...build, nonCombatant: !build.nonCombatant })}
          />
          No combat training: one more feat, and −4 even with simple weapons
        </label>
      )}
      {(allowed.feats > 0 || feats.length > 0) && (
        <Picker
          label="Feats"
          noun="feat"
          build={build}
          chosen={feats}
          room={room}
          candidates={() => featCandidates(build, terms, level)}
          onChange={(feats) => change({ feats })}
        />
      )}
      {hasPowers && (
        <Picker
          label="Powers, each in place of a feat"
          noun="power"
          build={build}
          chosen={powers}
          room={room}
          candidates={() => powerCandidates(build, terms, level, role)}
          onChange={(powers) => change({ powers })}
        />
      )}
      {!swap && (
        <Picker
          label={level === 1 ? "Skills, at 4 ranks each" : "Skills, a rank at a time"}
          noun="skill"
          build={build}
          chosen={skills}
          room={allowed.skills - skills.length}
          candidates={() => skillCandidates(build, terms, level)}
          onChange={(skills) => change({ skills })}
        />
      )}
      {level > 1 && allowed.skills > 0 && !skills.length && (
        <Button small onClick={() => onChange(withUsualSkills(build, terms, level))}>
          Raise the same skills as before
        </Button>
      )}
    </>
  );
}
