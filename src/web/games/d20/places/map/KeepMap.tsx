import { type ReactElement, useId, useState } from "react";
import type { Plan } from "../../../../../games/d20/mortuary/plan.js";
import { useTable } from "../../../../gm/table.js";
import type { RequestError } from "../../../../net/request.js";
import type { KnownStep } from "../../../../rules/steps.js";
import { Button } from "../../../../ui/Button.js";
import { Form } from "../../../../ui/Form.js";
import { Problem } from "../../../../ui/Problem.js";

interface KeepMapProps {
  readonly plan: Plan;
  /** The name that it offers at first. */
  readonly place: string;
  onKept(): void;
}

/** Gives the map to a place, which is added if there is none of that name. */
export function KeepMap({ plan, place, onKept }: KeepMapProps): ReactElement {
  const { view, act } = useTable();
  const id = useId();
  const [name, setName] = useState(place);
  const [error, setError] = useState<RequestError>();
  const isKnown = view.places.some((each) => each.name === name);
  const step: KnownStep<"place.edit" | "place.add"> = isKnown
    ? { do: "place.edit", place: name }
    : { do: "place.add", name };
  return (
    <Form className="field" onSend={() => act({ ...step, battleMap: plan }).then(onKept, setError)}>
      <label htmlFor={id}>Keep it as the map of</label>
      <div className="row keep-map">
        <input
          id={id}
          list={`${id}places`}
          required
          autoComplete="off"
          placeholder="A place, old or new"
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <Button type="submit">Keep</Button>
      </div>
      <datalist id={`${id}places`}>
        {view.places.map((each) => (
          <option key={each.id} value={each.name} />
        ))}
      </datalist>
      <Problem error={error} />
    </Form>
  );
}
