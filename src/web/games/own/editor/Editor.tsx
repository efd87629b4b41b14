import { Download, Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { type Refers, RULE_SET } from "../../../../games/own/grammar.js";
import type { RuleSet } from "../../../../games/own/rule-set.js";
import { DraftNotice } from "../../../forms/DraftNotice.js";
import { useDraft } from "../../../forms/useDraft.js";
import { useTable } from "../../../gm/table.js";
import { saveExport } from "../../../tools/export/files.js";
import { Button } from "../../../ui/Button.js";
import { Problem } from "../../../ui/Problem.js";
import { List, Sentence } from "./Sentence.js";
import { TryIt } from "./TryIt.js";
import { useTrial } from "./useTrial.js";
import { faultAt, namesIn, suggestionsFor, type Written } from "./written.js";

export const DRAFTS = "rule-set";

const LISTS = Object.entries(RULE_SET).filter(([, { kind }]) => kind === "pieces");
const HEADING = Object.fromEntries(Object.entries(RULE_SET).filter(([, { kind }]) => kind !== "pieces"));

interface EditorProps {
  /** What it opens with: the campaign's set, one that ships, a file's, or a blank. */
  readonly origin: RuleSet;
  /** The campaign's set that saving replaces. */
  readonly saved?: RuleSet;
  onDone(name: string | undefined): void;
}

export function Editor({ origin, saved, onDone }: EditorProps): ReactElement {
  const { api, act, isBusy } = useTable();
  const draft = useDraft<Written>(DRAFTS, origin.name, { ...origin });
  const set = draft.value;
  const trial = useTrial(set, saved?.name);
  const [problem, setProblem] = useState<Error>();
  const isBlank = !origin.name && !draft.isChanged;
  const fault = isBlank ? undefined : trial.fault;
  const edit = (changed: Written): void => {
    draft.edit(changed);
    setProblem(undefined);
  };
  const save = async (): Promise<void> => {
    await act({ do: "ruleset.save", set, replaces: saved?.name ?? null });
    draft.forget();
    onDone(String(set.name).trim());
  };
  const remove = (name: string): Promise<void> =>
    act({ do: "ruleset.remove", name }).then(() => onDone(undefined));
  const showFault = (): void =>
    document.querySelector(".sentence > .problem")?.scrollIntoView({ block: "center" });
  return (
    <>
      <div className="table-page">
        <div className="table-scroll">
          <Sentence
            piece={HEADING}
            value={set}
            fault={fault && String(fault.path[0]) in HEADING ? fault : undefined}
            onChange={edit}
          />
          {isBlank && (
            <p className="muted small">
              Name your rules, and add a track: a number such as Curse. Its stages say what it does to a
              character, an action gives you a button that moves it, and a trigger moves it by itself, such as
              on every rest.
            </p>
          )}
          {LISTS.map(([key, blank]) => (
            <List
              key={key}
              blank={blank}
              items={set[key] as Written[] | undefined}
              fault={faultAt(fault, key)}
              onChange={(items) => edit({ ...set, [key]: items })}
            />
          ))}
          {Object.entries(namesIn(set)).map(([refers, names]) => (
            <datalist key={refers} id={suggestionsFor(refers as Refers)}>
              {[...new Set(names)].map((name) => (
                <option key={name} value={name} />
              ))}
            </datalist>
          ))}
        </div>
        <Problem error={problem} />
        <div className="table-foot">
          {saved && (
            <>
              <Button
                look="ghost"
                icon={Trash2}
                label="Remove from this campaign"
                onClick={() => remove(saved.name).catch(setProblem)}
              />
              <Button
                look="ghost"
                icon={Download}
                label="Save as a file"
                disabled={draft.isChanged}
                onClick={() => saveExport(api, "rules", { set: saved.name }).catch(setProblem)}
              />
            </>
          )}
          <span className="grow">
            {fault && (
              <Button small look="ghost" className="problem" title={fault.message} onClick={showFault}>
                Show what needs mending
              </Button>
            )}
          </span>
          <DraftNotice draft={draft} />
          <Button
            look="primary"
            disabled={isBusy || isBlank || (origin === saved && !draft.isChanged)}
            onClick={() => save().catch(setProblem)}
          >
            {saved ? "Save" : "Add to this campaign"}
          </Button>
        </div>
      </div>
      <TryIt trial={trial} />
    </>
  );
}
