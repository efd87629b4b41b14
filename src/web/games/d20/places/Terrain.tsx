import { HeartPulse, type LucideIcon, Moon, Sparkles } from "lucide-react";
import type { ReactElement } from "react";
import type { TerrainPicture } from "../../../../games/d20/terrain/picture.js";
import { NoteText } from "../../../gm/Notes.js";
import { useTable } from "../../../gm/table.js";
import { useKeys } from "../../../gm/useKeys.js";
import type { KnownStep } from "../../../rules/steps.js";
import { Button } from "../../../ui/Button.js";
import { keyed } from "../../../ui/keyed.js";
import type { PlaceProps } from "../../screens.js";
import { useCompanyIn } from "./company.js";
import { cure, NO_CURE } from "./SpellForm.js";

interface Deed {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly key: string;
  readonly effects: readonly string[];
  readonly step: KnownStep;
}

/** The three things that meet all of a place's effects at once, and then its features. */
export function Terrain({ picture, place }: PlaceProps<TerrainPicture>): ReactElement {
  const { openForm } = useTable();
  const { chosen, caster, patient } = useCompanyIn(place);
  const spell = { do: "spell.cast", casterLevel: "", descriptors: [] } as const;
  const cast = { ...spell, ...NO_CURE, who: chosen.length === 1 ? chosen[0] : caster };
  const heal = { ...spell, ...cure(1), who: caster, subjects: patient ? [patient] : [] };
  const deeds: readonly Deed[] = [
    { label: "Cast a spell here", icon: Sparkles, key: "c", effects: picture.cast, step: cast },
    { label: "Heal here", icon: HeartPulse, key: "h", effects: picture.heal, step: heal },
    { label: "Rest here", icon: Moon, key: "z", effects: picture.rest, step: { do: "rest", who: chosen } },
  ];
  const isEmpty = !chosen.length;
  useKeys(
    isEmpty ? {} : Object.fromEntries(deeds.map(({ key, step }) => [`Shift+${key}`, () => openForm(step)])),
  );
  return (
    <>
      <div className="deeds-here no-print">
        {deeds.map(({ label, icon, key, effects, step }) => (
          <div key={label}>
            <Button
              icon={icon}
              title={isEmpty ? "Lead someone in first" : label}
              shortcut={`Shift+${key.toUpperCase()}`}
              disabled={isEmpty}
              onClick={() => openForm(step)}
            >
              {label}
            </Button>
            <ul className="plain" aria-label={label}>
              {(effects.length ? effects : ["As anywhere else"]).map((effect) => (
                <li key={effect}>{effect}</li>
              ))}
            </ul>
          </div>
        ))}
      </div>
      {keyed(picture.features, ({ title }) => title).map(([key, note]) => (
        <NoteText key={key} note={note} />
      ))}
    </>
  );
}
