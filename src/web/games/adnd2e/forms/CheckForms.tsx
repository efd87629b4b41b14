import { BookmarkPlus, X } from "lucide-react";
import type { ReactElement } from "react";
import { capitalised } from "../../../../engine/words.js";
import type { Act } from "../../../../games/adnd2e/powers/acts.js";
import { ROADS } from "../../../../games/adnd2e/powers/roads.js";
import { Fields } from "../../../forms/FieldInput.js";
import { FormFields } from "../../../forms/FormFields.js";
import { isBlank, type Values } from "../../../forms/values.js";
import { useTable } from "../../../gm/table.js";
import { Button } from "../../../ui/Button.js";
import { Segmented } from "../../../ui/Segmented.js";
import type { FormProps } from "../../screens.js";
import { type Subject, useSubjects } from "./subjects.js";
import "./forms.css";

function useActs(): readonly Act[] {
  return useTable().view.pictures.powers ?? [];
}

export function PowersCheckForm({ form }: FormProps<"powers.check">): ReactElement {
  const { run } = useTable();
  const subjects = useSubjects(form);
  const acts = useActs();
  const { act, chance, deity, unholy = Boolean(deity) } = form.values;
  const onList = (name: unknown): Act | undefined =>
    acts.find((each) => each.act.toLowerCase() === String(name).trim().toLowerCase());
  const listed = onList(act);
  const change = (typed: Values): void => {
    // A listed act, once named, brings its own chance.
    const named = typed.act === act ? undefined : onList(typed.act);
    const values = named ? { ...typed, chance: named.chance, unholy: named.unholy } : typed;
    form.set(values.unholy ? values : { ...values, deity: undefined });
  };
  const shown = ["act", "chance", "unholy", ...(unholy ? ["deity"] : [])];
  const fields = form.fields
    .filter(({ name }) => shown.includes(name))
    .map((field) => ({ ...field, help: undefined }));
  return (
    <>
      <div className="row acts">
        {acts.map((each) => (
          <Button key={each.act} small aria-pressed={each === listed} onClick={() => change({ ...each })}>
            {each.act} <Price act={each} />
          </Button>
        ))}
        {!listed && !isBlank(act) && !isBlank(chance) ? (
          <Button
            small
            look="ghost"
            icon={BookmarkPlus}
            onClick={() => run({ do: "powers.act.add", act, chance, unholy })}
          >
            Keep this act on your list
          </Button>
        ) : (
          !acts.length && (
            <p className="muted small">
              Most acts are worth 1 to 10%. Name one, and you can keep it for next time.
            </p>
          )
        )}
      </div>
      <Fields
        fields={fields}
        values={{ ...form.values, unholy }}
        invalid={form.error?.path[0]}
        onChange={change}
      />
      <Roads form={form} />
      <Stakes subjects={subjects} />
    </>
  );
}

export function AfflictForm({ form }: FormProps<"powers.afflict">): ReactElement {
  const subjects = useSubjects(form);
  return (
    <>
      <Roads form={form} />
      <FormFields form={form} names={["cause", "falls", "chance"]} />
      {Number(form.values.falls) === 1 && <Stakes subjects={subjects} />}
    </>
  );
}

export function ActsForm({ form }: FormProps<"powers.act.add">): ReactElement {
  const { run } = useTable();
  const acts = useActs();
  return (
    <>
      <FormFields form={form} />
      <ul className="plain ledger" aria-label="Your acts">
        {acts.map((each) => (
          <li key={each.act}>
            <span className="grow">{each.act}</span>
            <Price act={each} />
            <Button
              small
              look="ghost"
              icon={X}
              label={`Remove ${each.act}`}
              onClick={() => run({ do: "powers.act.remove", act: each.act })}
            />
          </li>
        ))}
      </ul>
    </>
  );
}

function Price({ act }: { readonly act: Act }): ReactElement {
  return (
    <span className="price">
      {act.chance}%{act.unholy && ", unholy"}
    </span>
  );
}

function Roads({ form }: FormProps<"powers.check" | "powers.afflict">): ReactElement {
  const { road } = form.values;
  return (
    <div className="field">
      <Segmented
        label="Road to corruption"
        options={ROADS}
        value={road}
        onChange={(id) => form.set({ road: id })}
      />
      <span className="help">
        {ROADS.find(({ id }) => id === road)?.help ?? "Which road led here, if you care to record it."}
      </span>
    </div>
  );
}

/** What the next step down would bring. */
function Stakes({ subjects }: { readonly subjects: readonly Subject[] }): ReactElement {
  return (
    <div className="at-stake">
      {subjects.map(({ name, stair: { step, nextFall } }) => (
        <p key={name}>
          <b>{name}</b>{" "}
          {nextFall
            ? `would fall from ${capitalised(step)} to ${capitalised(nextFall.step)}, with a ${nextFall.tier} change`
            : "can fall no further"}
          {nextFall?.risk ? ` and a ${nextFall.risk}% chance of being lost.` : "."}
          {step === "pure" && " Even a passed check ends their purity."}
        </p>
      ))}
    </div>
  );
}
