import { ChevronDown } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { WrittenStep } from "../../../engine/steps.js";
import type { ActionView } from "../../../views/actions.js";
import { isRequired, startingValues } from "../../forms/values.js";
import { useTable } from "../../gm/table.js";
import { Button } from "../../ui/Button.js";
import { matching } from "../../ui/matching.js";
import { frameAndBody, NEW_WAY } from "./draft.js";

const MOVING_ON = ["enter", "wait", "rest", "leave"];
const OF_THE_STORY = ["clue.find", "page.show", "timetable.add"];
/** These have screens of their own at the table, and are worth doing in a scene too. */
const CORRECTIONS = ["character.edit", "place.edit", "rules.set", "page.take-back"];
const AT_FIRST = 14;

const FORK = "A fork: one of several ways";
const GROUP = "Several actions together";

interface Offer {
  readonly label: string;
  readonly help: string;
  readonly body: WrittenStep;
}

/** The common ones first: the game's own, moving on, and the story's. */
function offersOf(actions: readonly ActionView[], present: WrittenStep): Offer[] {
  const among = (ids: readonly string[]): ActionView[] =>
    ids.flatMap((id) => actions.filter((each) => each.id === id));
  const listed = actions.filter(({ id, unlisted }) => !unlisted || CORRECTIONS.includes(id));
  const grouped = listed.filter(({ group }) => group);
  const leading = grouped.filter(
    (action) => !action.unavailable && action === grouped.find(({ group }) => group === action.group),
  );
  const common = [...leading.slice(0, 5), ...among([...MOVING_ON, ...OF_THE_STORY])];
  const others = [...new Set([...grouped, ...listed])].filter((action) => !common.includes(action));
  const offer = ({ id, label, help, fields }: ActionView): Offer => ({
    label,
    help,
    body: { do: id, ...startingValues(fields.filter(isRequired)) },
  });
  return [
    ...[...new Set(common)].map(offer),
    {
      label: FORK,
      help: "A choice, or two endings. Only one way is played.",
      body: { oneOf: [NEW_WAY, NEW_WAY] },
    },
    {
      label: GROUP,
      help: "To repeat them, or to put them under one condition.",
      body: { steps: [present] },
    },
    ...others.map(offer),
  ];
}

/** What a step does, found by typing. */
export function ActionChoice({
  step,
  onChange,
}: {
  readonly step: WrittenStep;
  onChange(step: WrittenStep): void;
}): ReactElement {
  const { actions } = useTable().view;
  const [search, setSearch] = useState<string>();
  const [isJustChosen, setJustChosen] = useState(false);
  if (step.do !== "" && search === undefined) {
    const label = actions.find(({ id }) => id === step.do)?.label ?? step.do;
    return (
      <div className="grow">
        <Button
          look="ghost"
          className="chosen-action"
          title="Change what happens"
          autoFocus={isJustChosen}
          onClick={() => setSearch("")}
        >
          {label ?? (step.oneOf ? FORK : GROUP)} <ChevronDown aria-hidden />
        </Button>
      </div>
    );
  }
  const [frame, present] = frameAndBody(step);
  const found = matching(offersOf(actions, present), search ?? "");
  const close = (): void => {
    setSearch(undefined);
    setJustChosen(true);
  };
  const choose = ({ body }: Offer): void => {
    const isSame = body.do ? body.do === step.do : step[body.oneOf ? "oneOf" : "steps"];
    if (!isSame) onChange({ ...frame, ...body });
    close();
  };
  return (
    <div className="action-choice stack grow">
      <input
        aria-label="What happens"
        placeholder="What happens? Choose below, or type to search"
        autoComplete="off"
        // biome-ignore lint/a11y/noAutofocus: it takes the place of the button that was just pressed.
        autoFocus={step.do !== ""}
        value={search ?? ""}
        onChange={({ target }) => setSearch(target.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || !found[0]) return;
          // Or the same press would reach the button that takes the focus.
          event.preventDefault();
          choose(found[0]);
        }}
      />
      <div className="row">
        {found.slice(0, AT_FIRST).map((offer) => (
          <Button key={offer.body.do ?? offer.label} small title={offer.help} onClick={() => choose(offer)}>
            {offer.label}
          </Button>
        ))}
        {found.length > AT_FIRST && <span className="muted small">and {found.length - AT_FIRST} more</span>}
        {!found.length && <span className="muted small">Nothing goes by that name.</span>}
        {step.do !== "" && (
          <Button small look="ghost" onClick={close}>
            Leave it as it is
          </Button>
        )}
      </div>
    </div>
  );
}
