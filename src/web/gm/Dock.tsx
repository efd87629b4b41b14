import type { ReactElement } from "react";
import type { Step } from "../../engine/actions.js";
import { unchecked } from "../rules/steps.js";
import { Button } from "../ui/Button.js";
import { ActionPanel } from "./ActionPanel.js";
import { FormAgain } from "./FormAgain.js";
import { Prompt } from "./Prompt.js";
import { useTable } from "./table.js";
import { useKeys } from "./useKeys.js";
import { useTypeAhead } from "./useTypeAhead.js";
import "./dock.css";

export interface OpenForm {
  readonly step: Step;
  readonly secret?: boolean;
}

/** Along the keyboard's top row, so the tenth is 0. */
function keyOf(index: number): string {
  return `Shift+${(index + 1) % 10}`;
}

/** The foot of the stage: dice that are wanted, the open form, and the buttons that open one. */
export function Dock({ step, secret, onClose }: Partial<OpenForm> & { onClose(): void }): ReactElement {
  const { view, openForm } = useTable();
  const ahead = useTypeAhead();
  const opened = view.actions.find(({ id }) => id === step?.do);
  // While dice are wanted, only what can happen meanwhile is offered.
  const usable = view.actions.filter(
    (action) => action.group && !action.unavailable && (!view.pending || action.aside),
  );
  const groups = [...new Set(usable.map(({ group }) => group))];
  const toggle = (group: string | undefined): void => {
    const first = usable.find((action) => action.group === group);
    if (!first || opened?.group === group) onClose();
    else openForm(unchecked({ do: first.id }));
  };
  useKeys(Object.fromEntries(groups.slice(0, 10).map((group, index) => [keyOf(index), () => toggle(group)])));
  return (
    <div className="dock no-print">
      {view.pending && <Prompt key={view.pending.id} pending={view.pending} ahead={ahead} />}
      {step && opened && (!view.pending || opened.aside) && (
        <ActionPanel
          key={JSON.stringify(step)}
          step={step}
          secret={secret}
          action={opened}
          siblings={usable.filter(({ group }) => group === opened.group)}
          onClose={onClose}
        />
      )}
      <FormAgain isWanted={!step} />
      <nav className="row groups" aria-label="Actions">
        {groups.map((group, index) => (
          <Button
            key={group}
            title={group}
            shortcut={index < 10 ? keyOf(index) : undefined}
            aria-pressed={opened?.group === group}
            onClick={() => toggle(group)}
          >
            {group}
          </Button>
        ))}
      </nav>
    </div>
  );
}
