import type { ReactElement } from "react";
import { loosely } from "../../../engine/index.js";
import type { Proposal, ProposedCreature, Use } from "../../../formats/proposal.js";
import { useTable } from "../../gm/table.js";

interface CreaturesProps extends Pick<Proposal, "fields" | "creatures"> {
  onChange(creatures: readonly ProposedCreature[]): void;
}

/** A row for each creature, with what is missing or estimated marked. */
export function Creatures({ fields, creatures, onChange }: CreaturesProps): ReactElement {
  const isAnyMissing = creatures.some(({ values }) => fields.some(({ name }) => !values[name]));
  return (
    <>
      <div className="creatures">
        <table>
          <thead className="muted small">
            <tr>
              <th>Name</th>
              <th>What to do</th>
              {fields.map(({ name, label }) => (
                <th key={name}>{label}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...creatures.entries()].map(([place, creature]) => (
              <Row
                key={place}
                fields={fields}
                creature={creature}
                onChange={(changes) => onChange(creatures.with(place, { ...creature, ...changes }))}
              />
            ))}
          </tbody>
        </table>
      </div>
      <p className="muted small">
        {isAnyMissing &&
          "? is not in what was read. Fill it in, or the game's default stands and the journal says so. "}
        {creatures.some(({ estimated }) => estimated.length) &&
          "≈ is worked out, not read. Check it against the sheet."}
      </p>
    </>
  );
}

interface RowProps extends Pick<Proposal, "fields"> {
  readonly creature: ProposedCreature;
  onChange(changes: Partial<ProposedCreature>): void;
}

function Row({ fields, creature, onChange }: RowProps): ReactElement {
  const { view } = useTable();
  const { name, use, uses, target, values, estimated } = creature;
  const isKnown = view.characters.some((each) => loosely(each.name) === loosely(name));
  const party = view.characters.filter(({ inParty }) => inParty).map((each) => each.name);
  const firstTarget: Partial<Record<Use, string>> = { phobia: party[0], presence: view.places[0]?.name };
  return (
    <tr>
      <td>
        <input
          className="name"
          aria-label="Name"
          value={name}
          onChange={(event) => onChange({ name: event.target.value })}
        />
      </td>
      <td className="use">
        <select
          aria-label={`What to do with ${name}`}
          value={use}
          onChange={({ target: { value } }) =>
            onChange({ use: value as Use, target: firstTarget[value as Use] })
          }
        >
          {uses.map(({ id, label }) => (
            <option key={id} value={id}>
              {id === "character" && isKnown ? "Update their numbers" : label}
            </option>
          ))}
        </select>
        {use === "presence" && (
          <input
            aria-label={`The place that ${name} haunts`}
            title="One of your places, or a new one"
            placeholder="Which place?"
            value={target ?? ""}
            onChange={(event) => onChange({ target: event.target.value })}
          />
        )}
        {use === "phobia" && (
          <select
            aria-label={`Who fears ${name}`}
            value={target}
            onChange={(event) => onChange({ target: event.target.value })}
          >
            {party.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        )}
      </td>
      {fields.map(({ name: field, label, isBase }) => {
        const [value = "", isEstimate] = [values[field], estimated.includes(field)];
        const isKept = use === "character" && isKnown && !isBase;
        return (
          <td key={field} className={isEstimate ? "estimate" : undefined}>
            <input
              aria-label={`${label} of ${name}${isEstimate ? " (estimated)" : ""}`}
              style={{ minWidth: `${Math.min(Math.max(value.length, 3), 24) + 3}ch` }}
              placeholder={isKept ? "kept" : "?"}
              disabled={use === "skip" || isKept}
              value={isKept ? "" : value}
              onChange={(event) =>
                onChange({
                  values: { ...values, [field]: event.target.value },
                  estimated: estimated.filter((each) => each !== field),
                })
              }
            />
          </td>
        );
      })}
    </tr>
  );
}
