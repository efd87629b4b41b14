import { type ReactElement, useState } from "react";
import { loosely } from "../../../engine/input/lookup.js";
import type { RuleSet } from "../../../games/own/rule-set.js";
import { useTable } from "../../gm/table.js";
import { Button } from "../../ui/Button.js";
import { Problem } from "../../ui/Problem.js";

/** What can be done with a rule set that was dropped on the importer. */
export function RuleSetOffer({ set }: { readonly set: RuleSet }): ReactElement {
  const { view, act, openTool } = useTable();
  const [problem, setProblem] = useState<Error>();
  const isKnown = view.pictures.ruleSets.some((name) => loosely(name) === loosely(set.name));
  const add = (): void =>
    void act({ do: "ruleset.save", set }).then(() => openTool("rule-sets", set.name), setProblem);
  return (
    <>
      <div className="row">
        <p className="grow">
          This is the rule set “{set.name}”. <span className="muted">{set.about}</span>
        </p>
        <Button look="primary" onClick={add}>
          {isKnown ? "Replace the one of that name" : "Add it to this campaign"}
        </Button>
      </div>
      <Problem error={problem} />
    </>
  );
}
