import { Printer } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useTable } from "../../gm/table.js";
import { useFetched } from "../../net/useFetched.js";
import { Button } from "../../ui/Button.js";
import { Chips } from "../../ui/Chips.js";
import { Problem } from "../../ui/Problem.js";
import { Segmented } from "../../ui/Segmented.js";
import { Crib } from "./Crib.js";
import { Handout } from "./Handout.js";
import "./print.css";

const PAPERS = [
  { id: "crib", label: "The GM's screen" },
  { id: "handouts", label: "Character handouts" },
] as const;

export default function Print(): ReactElement {
  const { view, api, selected } = useTable();
  const [paper, setPaper] = useState<(typeof PAPERS)[number]["id"]>("crib");
  const everyone = view.characters.map(({ name }) => name);
  const [chosen, choose] = useState(selected.length ? selected : everyone);
  const crib = useFetched(() => api.crib.$get(), view.position);
  const handouts = useFetched(() => api.handouts.$get(), view.revision);
  return (
    <div className="papers">
      <div className="row print-bar">
        <Segmented label="What to print" options={PAPERS} value={paper} onChange={setPaper} />
        <p className="muted small grow">
          {paper === "crib"
            ? "One page, sideways, on A4 or Letter."
            : everyone.length
              ? "A page each, with only what that player knows."
              : "Add a character, and their handout appears here."}
        </p>
        <Button look="primary" icon={Printer} onClick={() => print()}>
          Print
        </Button>
      </div>
      <Problem error={crib.error ?? handouts.error} />
      {paper === "crib" && crib.data && <Crib crib={crib.data} />}
      {paper === "handouts" && (
        <>
          <fieldset className="print-bar" aria-label="Whose">
            <Chips
              options={everyone.map((name) => ({ id: name, label: name }))}
              chosen={chosen}
              onChange={choose}
            />
          </fieldset>
          {handouts.data
            ?.filter(({ name }) => chosen.includes(name))
            .map((handout) => (
              <Handout key={handout.name} view={handout} />
            ))}
        </>
      )}
    </div>
  );
}
