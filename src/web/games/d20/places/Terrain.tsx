import { HeartPulse, type LucideIcon, Moon, Sparkles } from "lucide-react";
import type { ReactElement } from "react";
import type { Step } from "../../../../engine/actions.js";
import type { TerrainPicture } from "../../../../games/d20/terrain/picture.js";
import { NoteText } from "../../../gm/Notes.js";
import { useTable } from "../../../gm/table.js";
import { useKeys } from "../../../gm/useKeys.js";
import { Button } from "../../../ui/Button.js";
import { keyed } from "../../../ui/keyed.js";
import type { PlaceProps } from "../../screens.js";
import { useChosenIn } from "./chosen.js";
import { cure, NO_CURE } from "./SpellForm.js";

interface Deed {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly key: string;
  readonly effects: readonly string[];
  readonly step: Step;
}

/** The three things that meet all of a place's effects at once, and then its features. */
export function Terrain({ picture, place }: PlaceProps<TerrainPicture>): ReactElement {
  const { view, selected, openForm } = useTable();
  const chosen = useChosenIn(place);
  const trained = view.characters.find(
    ({ name, entry }) => chosen.includes(name) && Object.hasOwn(entry.skills ?? {}, "spellcraft"),
  );
  const spell = { do: "spell.cast", who: trained?.name ?? chosen[0], casterLevel: "", descriptors: [] };
  const subjects = chosen.filter((name) => selected.includes(name));
  const deeds: readonly Deed[] = [
    {
      label: "Cast a spell here",
      icon: Sparkles,
      key: "C",
      effects: picture.cast,
      step: { ...spell, ...NO_CURE },
    },
    {
      label: "Heal here",
      icon: HeartPulse,
      key: "V",
      effects: picture.heal,
      step: { ...spell, ...cure(1), subjects },
    },
    { label: "Rest here", icon: Moon, key: "Z", effects: picture.rest, step: { do: "rest", who: chosen } },
  ];
  const isEmpty = !chosen.length;
  useKeys(
    isEmpty
      ? {}
      : Object.fromEntries(deeds.map(({ key, step }) => [key.toLowerCase(), () => openForm(step)])),
  );
  return (
    <>
      <div className="deeds-here">
        {deeds.map(({ label, icon, key, effects, step }) => (
          <div key={label}>
            <Button
              icon={icon}
              title={isEmpty ? "Lead someone in first" : label}
              shortcut={key}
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
