import { titleOf } from "../../engine/words.js";
import type { ReferenceEntry } from "../../views/reference.js";
import type { Found } from "../../views/search.js";
import { SCREENS } from "../games/index.js";
import { unchecked } from "../rules/steps.js";
import { NEW_PERSON } from "../tools/pages/subjects.js";
import { matching } from "../ui/matching.js";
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

function commandsOf(table: Table, rules: readonly ReferenceEntry[]): Command[] {
  const { view, openForm, openTool, run, select, turnTo } = table;
  const { onTable } = view.pictures.adventures;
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
    ...(onTable?.steps ?? []).map(({ id }, index) => ({
      kind: "Scene",
      label: `Scene ${index + 1}: ${onTable?.titles[index]}`,
      help: "Look it over at the table",
      choose: () => turnTo({ scene: id }),
    })),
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

/** Dice that were typed, or `names` for a search that asks for one. */
export function improvised({ run, openTool }: Table, search: string, names: readonly string[]): Command[] {
  const [, formula, purpose] =
    /^(?:\/?r(?:oll)? +)?(\d*d(?:\d+|%)(?: *[-+−] *(?:\d*d)?\d+)*)(?: +(.+))?$/i.exec(search.trim()) ?? [];
  if (formula)
    return [
      {
        kind: "Dice",
        label: `Roll ${formula}`,
        help: purpose,
        choose: () => run({ do: "roll", formula, for: purpose }),
      },
    ];
  if (!/^(an? |random )?(names?|npc)$/i.test(search.trim())) return [];
  return names.map((name) => ({
    kind: "A name",
    label: name,
    help: "Begin a page for them",
    choose: () => openTool("pages", `${NEW_PERSON}${name}`),
  }));
}

/** What was found in the GM's own words. */
function commandFor(
  { view, openTool, openForm, turnTo, tell }: Table,
  { kind, id, title, excerpt, adventure }: Found,
): Command {
  const { adventures, onTable } = view.pictures.adventures;
  const choose = (): void => {
    if (kind === "place") turnTo({ place: Number(id) });
    else if (kind === "character") openForm({ do: "character.edit", who: title });
    else if (kind === "journal") tell(`${title}: ${excerpt}`);
    else if (kind !== "scene") openTool("pages", title);
    else if (adventure === onTable?.id) turnTo({ scene: id });
    else openTool("prepare", adventures.find((each) => each.id === adventure)?.name);
  };
  return { kind: titleOf(kind), label: title, help: excerpt, choose };
}

/** What goes by the words comes first, then what the GM wrote that has them, then help that mentions them. */
export function commandsMatching(
  table: Table,
  rules: readonly ReferenceEntry[],
  search: string,
  written: readonly Found[],
): Command[] {
  // Titles are at hand, so Enter need not wait for the search.
  const titles = search ? table.pages.map((page) => commandFor(table, { ...page, excerpt: "" })) : [];
  const known = matching([...commandsOf(table, rules), ...titles], search);
  const named = known.filter(({ label }) => matching([{ label }], search).length);
  const mentions = written
    .map((found) => commandFor(table, found))
    .filter((found) => !named.some(({ kind, label }) => kind === found.kind && label.endsWith(found.label)));
  return [...new Set([...named, ...mentions, ...known])];
}
