import { Eye, EyeOff, Moon, Redo2, Search, SkipForward, Smartphone, Undo2 } from "lucide-react";
import type { ReactElement } from "react";
import type { Option } from "../../engine/input/field.js";
import type { DiceMode } from "../../engine/journal.js";
import { Button } from "../ui/Button.js";
import { Segmented } from "../ui/Segmented.js";
import { ToolsMenu } from "./ToolsMenu.js";
import { useTable } from "./table.js";
import { useKeys } from "./useKeys.js";

const UNITS = ["round", "minute", "hour", "day"];

const DICE: readonly Option<DiceMode>[] = [
  { id: "app", label: "App", help: "Lychgate rolls everything (Shift+D)" },
  { id: "players", label: "Players", help: "Players roll their own checks, and Lychgate the rest (Shift+D)" },
  { id: "real", label: "Real", help: "Every die is rolled at the table and typed in (Shift+D)" },
];

export function TopBar({ onSearch }: { onSearch(): void }): ReactElement {
  const { view, run, openForm, openTool, change, tell } = useTable();
  const { name, dice, secret } = view.settings;
  const configure = (json: Partial<typeof view.settings>): void =>
    void change((api) => api.index.$patch({ json })).catch(tell);
  const wait = (unit: string): void => run({ do: "wait", for: `1 ${unit}` });
  const nextDice = DICE[(DICE.findIndex(({ id }) => id === dice) + 1) % DICE.length];
  const keys = {
    n: () => run({ do: "wait.next" }),
    z: () =>
      openForm({ do: "rest", who: view.characters.filter(({ inParty }) => inParty).map(({ name }) => name) }),
    c: () => openForm({ do: "clock.set" }),
    s: () => configure({ secret: !secret }),
    i: () => openTool("players"),
    "Shift+d": () => configure({ dice: nextDice?.id }),
    "Ctrl+z": () => run({ do: "undo" }),
    "Ctrl+Shift+z": () => run({ do: "redo" }),
    "Ctrl+k": onSearch,
  };
  useKeys({ ...keys, ...Object.fromEntries(UNITS.map((unit) => [unit.charAt(0), () => wait(unit)])) });
  const isWaiting = view.pending !== null;
  return (
    <div className="top-bar">
      <a className="home-link" href="#/" title="All campaigns">
        <img src="assets/lychgate.svg" alt="All campaigns" width={26} height={26} />
      </a>
      <div className="clock">
        <h1 title={name}>{name}</h1>
        <button type="button" title="Set the clock (C)" onClick={keys.c}>
          {view.clock}
        </button>
      </div>
      <fieldset className="row no-print" aria-label="Let time pass" disabled={isWaiting}>
        {UNITS.map((unit) => (
          <Button
            key={unit}
            repeats
            title={`Wait 1 ${unit}`}
            shortcut={unit.charAt(0).toUpperCase()}
            onClick={() => wait(unit)}
          >
            +{unit}
          </Button>
        ))}
        <Button
          icon={SkipForward}
          title="Wait for the next event"
          shortcut="N"
          disabled={!view.comingUp.length}
          onClick={keys.n}
        >
          Next
        </Button>
        <Button icon={Moon} title="Rest until morning" shortcut="Z" onClick={keys.z}>
          Rest
        </Button>
      </fieldset>
      <fieldset className="row no-print" aria-label="Undo and redo" disabled={isWaiting}>
        <Button
          repeats
          icon={Undo2}
          label="Undo"
          title={`Undo: ${view.undo ?? "nothing yet"}`}
          shortcut="Ctrl+Z"
          disabled={!view.undo}
          onClick={keys["Ctrl+z"]}
        />
        <Button
          repeats
          icon={Redo2}
          label="Redo"
          title={`Redo: ${view.redo ?? "nothing"}`}
          shortcut="Ctrl+Shift+Z"
          disabled={!view.redo}
          onClick={keys["Ctrl+Shift+z"]}
        />
      </fieldset>
      <div className="row modes no-print">
        <span className="muted small caption">Dice</span>
        <Segmented
          label="Who rolls the dice"
          options={DICE}
          value={dice}
          onChange={(id) => configure({ dice: id })}
        />
        <Button
          icon={secret ? EyeOff : Eye}
          look={secret ? "primary" : undefined}
          label={secret ? "Secret is on" : "Secret is off"}
          title="Keep what you do from the players"
          shortcut="S"
          onClick={keys.s}
        >
          {secret && "Secret"}
        </Button>
        <Button icon={Search} label="Find anything" shortcut="Ctrl+K" onClick={onSearch} />
        <Button icon={Smartphone} title="Invite players" shortcut="I" onClick={keys.i}>
          Invite
        </Button>
        <ToolsMenu />
      </div>
    </div>
  );
}
