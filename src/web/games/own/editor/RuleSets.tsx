import { Plus } from "lucide-react";
import { type ReactElement, useState } from "react";
import { loosely } from "../../../../engine/input/lookup.js";
import type { RuleSet } from "../../../../games/own/rule-set.js";
import { useDraftNames } from "../../../forms/useDraft.js";
import { useTable } from "../../../gm/table.js";
import { upload } from "../../../net/gm.js";
import { useFetched } from "../../../net/useFetched.js";
import { Button } from "../../../ui/Button.js";
import { FileButton, takingFiles } from "../../../ui/FileButton.js";
import { fillInNext } from "../../../ui/focus.js";
import { Problem } from "../../../ui/Problem.js";
import type { ToolProps } from "../../screens.js";
import { DRAFTS, Editor } from "./Editor.js";
import "../../../tools/tables/tables.css";
import "./editor.css";

const NOTHING: RuleSet = { name: "" };

export default function RuleSets({ subject }: ToolProps): ReactElement {
  const { view, api } = useTable();
  const { data, error } = useFetched(() => api["rule-sets"].$get(), view.position);
  const drafts = useDraftNames(DRAFTS);
  const [chosen, setChosen] = useState(subject ?? drafts.at(-1));
  const [brought, setBrought] = useState<RuleSet>();
  const [problem, setProblem] = useState<Error | string>();
  if (!data) return <Problem error={error} />;

  const choose = (name: string | undefined, from?: RuleSet): void => {
    setChosen(name);
    setBrought(from);
    setProblem(undefined);
  };
  const bring = (file: File): void =>
    void upload(api.import.preview, file).then(
      (read) =>
        "ruleSet" in read
          ? choose(read.ruleSet.name, read.ruleSet)
          : setProblem(`${file.name} is not a rule set.`),
      setProblem,
    );
  const name = chosen ?? data.own[0]?.name ?? "";
  const isCalled = (wanted: string) => (set: RuleSet) => loosely(set.name) === loosely(wanted);
  const saved = data.own.find(isCalled(name));
  const unused = data.shipped.filter((set) => !data.own.some(isCalled(set.name)));
  const shelf = (title: string, sets: readonly RuleSet[]): ReactElement | false =>
    sets.length > 0 && (
      <div>
        <h3 className="eyebrow">{title}</h3>
        {sets.map((set) => (
          <button
            key={set.name}
            type="button"
            title={set.about}
            aria-current={set.name === name}
            onClick={() => choose(set.name)}
          >
            <span className="grow">{set.name}</span>
            {drafts.includes(set.name) && <span className="muted small">unsaved</span>}
          </button>
        ))}
      </div>
    );
  return (
    <div className="tables rule-sets" {...takingFiles(bring)}>
      <nav className="stack" aria-label="Rule sets">
        <Button
          icon={Plus}
          onClick={() =>
            fillInNext(
              () => choose(""),
              () => document.querySelector(".rule-sets .table-page"),
            )
          }
        >
          New rule set
        </Button>
        <FileButton onFile={bring}>Open a file</FileButton>
        <Problem error={problem} />
        {shelf("In this campaign", data.own)}
        {shelf("Start from", unused)}
      </nav>
      <Editor
        key={`${name} ${Boolean(brought)}`}
        origin={brought ?? saved ?? unused.find(isCalled(name)) ?? NOTHING}
        saved={saved}
        onDone={choose}
      />
    </div>
  );
}
