import { Minus, Plus } from "lucide-react";
import type { ReactElement } from "react";
import { ABILITIES, ABILITY_NAMES } from "../../../../engine/index.js";
import { listed, signed } from "../../../../engine/words.js";
import {
  BACKGROUNDS,
  backgroundCalled,
  isFixed,
  type Offer,
} from "../../../../games/true20/builder/backgrounds.js";
import { featCandidates, skillCandidates } from "../../../../games/true20/builder/candidates.js";
import { ABILITY_POINTS, pointsSpent } from "../../../../games/true20/builder/review/origin.js";
import { withBackground } from "../../../../games/true20/builder/start.js";
import {
  backgroundFeatsOf,
  backgroundSkillsOf,
  heroicRoleOf,
} from "../../../../games/true20/builder/totals.js";
import { Button } from "../../../ui/Button.js";
import type { Editing } from "./draft.js";
import { Picker } from "./Picker.js";
import { Select } from "./Select.js";

export function Abilities({ build, onChange }: Editing): ReactElement {
  const { abilities } = build;
  return (
    <fieldset className="field whole">
      <legend>
        At 1st level: {pointsSpent(build)} of {ABILITY_POINTS} points spent
      </legend>
      <div className="scores">
        {ABILITIES.map((id) => {
          const name = ABILITY_NAMES[id];
          const move = (by: number): void =>
            onChange({ ...build, abilities: { ...abilities, [id]: abilities[id] + by } });
          return (
            <div key={id}>
              <span className="muted small">{name}</span>
              <Button
                small
                look="ghost"
                repeats
                icon={Minus}
                label={`Lower ${name}`}
                onClick={() => move(-1)}
              />
              <output aria-label={name}>{signed(abilities[id])}</output>
              <Button
                small
                look="ghost"
                repeats
                icon={Plus}
                label={`Raise ${name}`}
                onClick={() => move(1)}
              />
            </div>
          );
        })}
      </div>
    </fieldset>
  );
}

export function BackgroundChoice({ build, terms, onChange }: Editing): ReactElement {
  const background = backgroundCalled(build.background);
  const [skills, feats] = [backgroundSkillsOf(build), backgroundFeatsOf(build)];
  const anyOr = ({ from }: Offer): readonly string[] | undefined => (from.length ? from : undefined);
  return (
    <>
      <Select
        label="Background"
        value={build.background}
        options={BACKGROUNDS.map(({ id, name }) => ({
          id,
          label: terms.group?.backgrounds.includes(id) ? `${name} (suggested)` : name,
        }))}
        onChange={(id) => id && onChange(withBackground(build, id))}
      />
      {background && (
        <>
          <p className="aside muted small">
            {background.who} Favoured feats: {listed(background.favoured)}.
          </p>
          <Picker
            label="Bonus skills"
            noun="bonus skill"
            build={build}
            chosen={skills}
            room={background.skills.choose - skills.length}
            candidates={
              isFixed(background.skills)
                ? undefined
                : () => skillCandidates(build, terms, 1, anyOr(background.skills))
            }
            onChange={(backgroundSkills) => onChange({ ...build, backgroundSkills })}
          />
          {background.talentedInItsSkills ? (
            <p className="small">
              <span className="muted">Bonus feats:</span> {listed(feats)}.
            </p>
          ) : (
            heroicRoleOf(build, terms) && (
              <Picker
                label="Bonus feats"
                noun="bonus feat"
                build={build}
                chosen={feats}
                room={background.feats.choose - feats.length}
                candidates={
                  isFixed(background.feats)
                    ? undefined
                    : () => featCandidates(build, terms, 1, anyOr(background.feats))
                }
                onChange={(backgroundFeats) => onChange({ ...build, backgroundFeats })}
              />
            )
          )}
        </>
      )}
    </>
  );
}
