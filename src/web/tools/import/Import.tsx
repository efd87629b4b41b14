import { type ReactElement, useEffect, useState } from "react";
import type { Preview } from "../../../formats/proposal.js";
import type { RuleSet } from "../../../games/own/rule-set.js";
import type { ToolProps } from "../../games/screens.js";
import { useTable } from "../../gm/table.js";
import { upload } from "../../net/gm.js";
import { FileButton, takingFiles } from "../../ui/FileButton.js";
import { Problem } from "../../ui/Problem.js";
import { CampaignOffer, couldBePage, PageOffer, RuleSetOffer, ScenarioOffer } from "./Offers.js";
import { Review } from "./Review.js";
import "./import.css";

const PAUSE_IN_TYPING_MS = 250;

const READABLE = [
  [
    "A party",
    "Cells from a spreadsheet, or a CSV, TSV or xlsx file, with headings such as Name, Level and Wis.",
  ],
  ["Stat blocks", "D&D 3.5 in either layout, Pathfinder, True20, or an AD&D line. Several at once are fine."],
  ["Foundry actors", "From the D35E or pf1 system. Right-click the actor and choose Export Data."],
  ["Random tables", "From Foundry, Roll20, Markdown or CSV, or numbered lines typed or copied from a PDF."],
  ["Rule sets", "A YAML file of your own rules, or of another GM's."],
  ["Pages", "A Markdown note, or a PNG, JPEG or WebP picture."],
];

interface Outcome {
  readonly source: File;
  readonly preview?: Preview | { readonly ruleSet: RuleSet };
  readonly error?: Error;
  /** Counts the readings, so that each begins with no corrections. */
  readonly number: number;
}

export default function Import({ onClose }: ToolProps): ReactElement {
  const { api } = useTable();
  const [given, give] = useState<string | File>("");
  const [outcome, setOutcome] = useState<Outcome>();
  useEffect(() => {
    if (typeof given === "string" && !given.trim()) return setOutcome(undefined);
    const stop = new AbortController();
    // The byte-order mark says that pasted text is UTF-8.
    const source = typeof given === "string" ? new File(["\uFEFF", given], "") : given;
    const show = (read: Pick<Outcome, "preview" | "error">): void => {
      if (!stop.signal.aborted) setOutcome((last) => ({ ...read, source, number: (last?.number ?? 0) + 1 }));
    };
    const read = (): Promise<void> =>
      upload(api.import.preview, source, stop.signal).then(
        (preview) => show({ preview }),
        (error) => show({ error }),
      );
    const timer = setTimeout(read, source === given ? 0 : PAUSE_IN_TYPING_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [given, api]);

  const preview = outcome?.preview;
  return (
    <div className={`import stack ${preview ? "is-read" : ""}`} {...takingFiles(give)}>
      <div className="drop">
        <textarea
          aria-label="Text to import"
          placeholder={typeof given === "string" ? "Paste text here, or drop a file" : given.name}
          spellCheck={false}
          value={typeof given === "string" ? given : ""}
          onChange={({ target }) => give(target.value)}
        />
        <FileButton onFile={give}>Choose a file</FileButton>
      </div>
      {outcome && couldBePage(outcome.source) ? (
        <PageOffer source={outcome.source} />
      ) : (
        <Problem error={outcome?.error} />
      )}
      {!preview ? (
        <dl className="readable">
          {READABLE.map(([what, how]) => (
            <div key={what}>
              <dt>{what}</dt>
              <dd className="muted small">{how}</dd>
            </div>
          ))}
        </dl>
      ) : "campaign" in preview ? (
        <CampaignOffer name={preview.campaign} source={outcome.source} />
      ) : "ruleSet" in preview ? (
        <RuleSetOffer set={preview.ruleSet} />
      ) : "scenario" in preview ? (
        <ScenarioOffer name={preview.scenario} source={outcome.source} />
      ) : (
        <Review key={outcome.number} proposal={preview} onDone={onClose} />
      )}
    </div>
  );
}
