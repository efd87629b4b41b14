import { Download } from "lucide-react";
import { type ReactElement, useDeferredValue, useMemo, useState } from "react";
import { forPlayers, keyOfMap } from "../../../../../games/d20/mortuary/battle-map.js";
import { drawMap } from "../../../../../games/d20/mortuary/ink/index.js";
import { isGraveyard, type Plan } from "../../../../../games/d20/mortuary/plan.js";
import { fileNameOf, levelOf, PIXELS } from "../../../../../games/d20/mortuary/sheet.js";
import { useTable } from "../../../../gm/table.js";
import { saveAs } from "../../../../net/gm.js";
import { Button } from "../../../../ui/Button.js";
import { Chips } from "../../../../ui/Chips.js";
import { Segmented } from "../../../../ui/Segmented.js";
import type { ToolProps } from "../../../screens.js";
import { KeepMap } from "./KeepMap.js";
import { MapKey, SelectedRules } from "./Legend.js";
import { MapView } from "./MapView.js";
import { anySeed, PlanFields, WholeNumber } from "./PlanFields.js";
import { pngOf } from "./pictures.js";
import { useSelection } from "./useSelection.js";

const READERS = [
  { id: "gm", label: "GM's" },
  { id: "players", label: "Players'", help: "Roofs on, and no secrets or numbers" },
];

const LEVELS = [
  { id: "surface", label: "Above ground" },
  { id: "vaults", label: "Vaults" },
];

/** `subject` is a place, whose map it starts from. */
export default function MapTool({ subject = "", onClose }: ToolProps): ReactElement {
  const { view } = useTable();
  const kept = view.places.find(({ name }) => name === subject)?.pictures["d20.mortuary"];
  const [typed, setTyped] = useState<Plan>(
    () => kept ?? { site: "moderate", seed: anySeed(), width: 30, height: 24, extras: [] },
  );
  const [reader, setReader] = useState("gm");
  const [level, setLevel] = useState("surface");
  const [found, setFound] = useState<string[]>([]);
  const [grid, setGrid] = useState(true);
  const [pixels, setPixels] = useState(PIXELS.initial);
  const plan = useDeferredValue(typed);
  const [players, vaults] = [reader === "players", level === "vaults" && isGraveyard(plan.site)];
  const map = useMemo(() => {
    const whole = levelOf({ plan, vaults, players, found: found.map(Number) });
    return players ? forPlayers(whole) : whole;
  }, [plan, vaults, players, found]);
  const buried = useMemo(
    () => (vaults ? keyOfMap(levelOf({ plan, vaults, players: false })) : []),
    [plan, vaults],
  );
  const selection = useSelection(map);

  const save = async (format: "png" | "svg"): Promise<void> => {
    const svg = drawMap(map, { players, pixels, grid });
    const file = format === "png" ? await pngOf(svg) : new Blob([svg], { type: "image/svg+xml" });
    saveAs(fileNameOf({ plan, vaults, players }, format), file);
  };
  return (
    <div className="map-tool">
      <div className="stack no-print">
        <PlanFields plan={typed} onChange={setTyped} />
        <h3 className="eyebrow">Export what is shown</h3>
        <div className="fields">
          <WholeNumber label="Pixels a square" {...PIXELS} value={pixels} onChange={setPixels} />
          <label className="field flag" title="Leave it off if your virtual tabletop rules its own">
            <input type="checkbox" checked={grid} onChange={() => setGrid(!grid)} />
            Grid lines
          </label>
        </div>
        <p className="muted small">
          {map.width * pixels} by {map.height * pixels} pixels, with no margin. Roll20 uses 70 a square, and
          Foundry 100.
        </p>
        <div className="row">
          <Button look="primary" className="grow" icon={Download} onClick={() => save("png")}>
            Save PNG
          </Button>
          <Button className="grow" icon={Download} onClick={() => save("svg")}>
            Save SVG
          </Button>
        </div>
        <KeepMap plan={typed} place={subject} onKept={onClose} />
      </div>
      <div className="map-table">
        <MapView {...selection} players={players} grid={grid} />
      </div>
      <div className="stack">
        <div className="row no-print">
          <Segmented label="Version" options={READERS} value={reader} onChange={setReader} />
          {isGraveyard(plan.site) && (
            <Segmented label="Level" options={LEVELS} value={level} onChange={setLevel} />
          )}
        </div>
        {players && vaults && (
          <fieldset className="field no-print">
            <legend>Vaults that they have found</legend>
            <Chips
              options={buried.map(({ number }) => ({ id: `${number}`, label: `${number}` }))}
              chosen={found}
              onChange={setFound}
            />
          </fieldset>
        )}
        <SelectedRules {...selection} />
        <MapKey {...selection} />
      </div>
    </div>
  );
}
