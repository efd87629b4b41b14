import { type ReactElement, useState } from "react";
import { Autocomplete, Input, ListBox, ListBoxItem, TextField } from "react-aria-components";
import type { ReferenceEntry } from "../../views/reference.js";
import type { Found } from "../../views/search.js";
import { useFetched } from "../net/useFetched.js";
import { Dialog } from "../ui/Dialog.js";
import { keyed } from "../ui/keyed.js";
import { matching } from "../ui/matching.js";
import { type Command, commandFor, commandsOf, improvised } from "./commands.js";
import { anyName } from "./names.js";
import { type Table, useTable } from "./table.js";
import "./palette.css";

const MOST_SHOWN = 40;
const NAMES_OFFERED = 5;
const PAUSE_MS = 60;

const HOMES = {
  applied: "Lychgate applies this",
  reminded: "Lychgate reminds you of this",
  reference: "For reference",
};

/** What goes by the words comes before what only mentions them. */
function lines(
  table: Table,
  rules: readonly ReferenceEntry[],
  search: string,
  names: readonly string[],
  written: readonly Found[],
): Command[] {
  const known = matching(commandsOf(table, rules), search);
  const isListed = ({ kind, title }: Found): boolean =>
    kind === "scene" && known.some((each) => each.kind === "Scene" && each.label.endsWith(`: ${title}`));
  const own = written.filter((each) => !isListed(each)).map((each) => commandFor(table, each));
  const pages = table.pages.map(({ kind, id, title }) => ({ label: title, kind, id, title, excerpt: "" }));
  // The titles are at hand, so Enter need not wait for the search.
  const titled = search
    ? matching(pages, search)
        .slice(0, MOST_SHOWN)
        .map((page) => commandFor(table, written.find(({ id }) => id === page.id) ?? page))
    : [];
  const others = own.filter(
    ({ kind, label }) => !titled.some((each) => each.kind === kind && each.label === label),
  );
  const named = matching(
    [...known, ...titled].map((each) => ({ label: each.label, each })),
    search,
  ).map(({ each }) => each);
  return [...new Set([...improvised(table, search, names), ...named, ...others, ...known])].slice(
    0,
    MOST_SHOWN,
  );
}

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
  const found = lines(table, rules, asked, names, (asked && written.data) || []);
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
