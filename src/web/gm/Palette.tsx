import { type ReactElement, useState } from "react";
import { Autocomplete, Input, ListBox, ListBoxItem, TextField } from "react-aria-components";
import type { ReferenceEntry } from "../../views/reference.js";
import { useFetched } from "../net/useFetched.js";
import { Dialog } from "../ui/Dialog.js";
import { keyed } from "../ui/keyed.js";
import { type Command, commandsMatching, improvised } from "./commands.js";
import { anyName } from "./names.js";
import { useTable } from "./table.js";
import "./palette.css";

const MOST_SHOWN = 40;
const NAMES_OFFERED = 5;
const PAUSE_MS = 60;

const HOMES = {
  applied: "Lychgate applies this",
  reminded: "Lychgate reminds you of this",
  reference: "For reference",
};

/** Not loaded lazily: a word typed straight after Ctrl-K would be taken for shortcuts. */
export function Palette({ onClose }: { onClose(): void }): ReactElement {
  const table = useTable();
  const rules = useFetched(() => table.api.reference.$get()).data ?? [];
  const [search, setSearch] = useState("");
  const [rule, setRule] = useState<ReferenceEntry>();
  const [names] = useState(() => [...new Set(Array.from({ length: NAMES_OFFERED }, anyName))]);
  const asked = search.trim();
  const written = useFetched(
    asked ? () => table.api.search.$get({ query: { for: asked } }) : null,
    asked,
    PAUSE_MS,
  );
  const found = [
    ...improvised(table, asked, names),
    ...commandsMatching(table, rules, asked, (asked && written.data) || []),
  ].slice(0, MOST_SHOWN);
  const choose = (command: Command): void => {
    setRule(command.rule);
    if (!command.choose) return;
    onClose();
    // After the dialog has handed focus back, so that a form can take it.
    setTimeout(command.choose);
  };
  const type = (text: string): void => {
    setSearch(text);
    setRule(undefined);
  };
  return (
    <Dialog title="Find anything" onClose={onClose}>
      <div className="palette stack" onKeyDownCapture={({ key }) => key === "Escape" && onClose()}>
        <Autocomplete inputValue={search} onInputChange={type}>
          <TextField aria-label="Action, character, place or rule">
            <Input placeholder="An action, a rule, anything you wrote, 2d6, or “name”" />
          </TextField>
          <div role="status">
            {rule && (
              <article className="panel stack">
                <p className="eyebrow">
                  {rule.chapter} · {HOMES[rule.home]}
                </p>
                <h3>{rule.title}</h3>
                <p>{rule.text}</p>
                {rule.ruling && <p className="muted">Our ruling: {rule.ruling}</p>}
              </article>
            )}
          </div>
          <ListBox
            aria-label="Matches"
            className="matches"
            renderEmptyState={() => <p className="muted">Nothing goes by that name.</p>}
          >
            {keyed(found, ({ kind, label }) => kind + label).map(([key, command]) => (
              <ListBoxItem key={key} id={key} textValue={command.label} onAction={() => choose(command)}>
                <span className="eyebrow">{command.kind}</span>
                <span>{command.label}</span>
                <span className="muted small">{command.help}</span>
              </ListBoxItem>
            ))}
          </ListBox>
        </Autocomplete>
      </div>
    </Dialog>
  );
}
