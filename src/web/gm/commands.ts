import type { ReferenceEntry } from "../../views/reference.js";
import { SCREENS } from "../games/index.js";
import { unchecked } from "../rules/steps.js";
import { toolsIn } from "./ToolDialog.js";
import type { Table } from "./table.js";

/** A line of Ctrl-K. It does something, or shows a rule. */
export interface Command {
  readonly kind: string;
  readonly label: string;
  readonly help?: string;
  readonly rule?: ReferenceEntry;
  choose?(): void;
}

export function commandsOf(table: Table, rules: readonly ReferenceEntry[]): Command[] {
  const { view, openForm, openTool, run, select } = table;
  return [
    ...view.actions
      .filter(({ unlisted }) => !unlisted)
      .map(({ id, label, help, unavailable, fields }) => ({
        kind: "Action",
        label,
        help: unavailable ?? help,
        choose: () => (fields.length && !unavailable ? openForm : run)(unchecked({ do: id })),
      })),
    ...SCREENS.commands(view).map(({ label, step }) => ({ kind: "Action", label, choose: () => run(step) })),
    ...toolsIn(view).map(({ id, label, help }) => ({
      kind: "Tool",
      label,
      help,
      choose: () => openTool(id),
    })),
    ...view.characters.flatMap(({ name }) => [
      {
        kind: "Character",
        label: name,
        help: "Tick them alone, for the next action",
        choose: () => select([name]),
      },
      {
        kind: "Character",
        label: `Edit or correct ${name}`,
        choose: () => openForm({ do: "character.edit", who: name }),
      },
    ]),
    ...view.places.flatMap(({ name }) => [
      { kind: "Place", label: `Enter ${name}`, choose: () => openForm({ do: "enter", place: name }) },
      { kind: "Place", label: `Edit ${name}`, choose: () => openForm({ do: "place.edit", place: name }) },
    ]),
    ...rules.map((rule) => ({ kind: "Rule", label: rule.title, help: rule.text, rule })),
  ];
}

/** Those that have every word, best first: at the start of the label, then in it, then in the help. */
export function matching(commands: readonly Command[], search: string): Command[] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const hasAll = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  const tests = [
    ({ label }: Command) => label.toLowerCase().startsWith(words.join(" ")),
    ({ label }: Command) => hasAll(label),
    ({ label, help = "", rule }: Command) =>
      hasAll(`${label} ${help} ${rule?.chapter ?? ""} ${rule?.ruling ?? ""}`),
  ];
  return [...new Set(tests.flatMap((test) => commands.filter(test)))];
}
