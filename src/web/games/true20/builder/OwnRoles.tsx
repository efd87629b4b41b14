import { Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { listed } from "../../../../engine/words.js";
import { blankBuild } from "../../../../games/true20/builder/build.js";
import { POWERS } from "../../../../games/true20/builder/powers.js";
import {
  ORDINARY,
  POWER_PROGRESSIONS,
  priceOf,
  ROLE_POINTS,
  type Role,
  SKILL_PROGRESSIONS,
} from "../../../../games/true20/builder/roles.js";
import type { Terms } from "../../../../games/true20/builder/terms.js";
import { DraftNotice } from "../../../forms/DraftNotice.js";
import { Fields } from "../../../forms/FieldInput.js";
import { fieldsOf } from "../../../forms/fields.js";
import { useDraft, useDraftNames } from "../../../forms/useDraft.js";
import { startingValues, type Values } from "../../../forms/values.js";
import { useTable } from "../../../gm/table.js";
import type { RequestError } from "../../../net/request.js";
import { Button } from "../../../ui/Button.js";
import { Form } from "../../../ui/Form.js";
import { Problem } from "../../../ui/Problem.js";
import { SavedRow } from "../../../ui/SavedRow.js";
import { Segmented } from "../../../ui/Segmented.js";
import { Picker } from "./Picker.js";
import { Section } from "./Section.js";

const SKILL_OPTIONS = Object.entries(SKILL_PROGRESSIONS).map(([id, { label }]) => ({ id, label }));

export function OwnRoles({ terms }: { readonly terms: Terms }): ReactElement {
  const { view, act } = useTable();
  const fields = fieldsOf(view, "role.define");
  const blank: Role = { ...ORDINARY, ...startingValues(fields), name: "" };
  const [turned, turnTo] = useState(useDraftNames("role").at(-1));
  const saved = terms.ownRoles.find(({ name }) => name === turned);
  const draft = useDraft("role", saved?.name ?? "", saved ?? blank);
  const role = draft.value;
  const [error, setError] = useState<RequestError>();
  const edit = (next: Role): void => {
    draft.edit(next);
    setError(undefined);
  };
  const inputs = (...names: string[]): ReactElement => (
    <Fields
      fields={fields.filter(({ name }) => names.includes(name))}
      values={{ ...role }}
      invalid={error?.path[0]}
      onChange={(values) => edit({ ...role, ...values })}
    />
  );
  const hasList = POWER_PROGRESSIONS[role.powers].listed;
  const submit = async (): Promise<void> => {
    const typed: Values = { ...role };
    await act({
      ...typed,
      powerList: hasList ? role.powerList : [],
      do: "role.define",
      replaces: saved?.name ?? null,
    }).then(() => {
      draft.forget();
      turnTo(role.name.trim());
    }, setError);
  };
  const { points, unpriced } = priceOf(role);
  return (
    <Form className="stack builder" onSend={submit}>
      <SavedRow
        label="Your roles"
        noun="role"
        items={terms.ownRoles}
        open={saved}
        onOpen={(each) => turnTo(each?.name)}
      />
      <div>
        <Section title="Role">{inputs("name", "about", "coreAbility")}</Section>
        <Section title="Training">
          {inputs("type", "combat", "goodSave")}
          <div className="field">
            <span className="label">Skills</span>
            <Segmented
              label="Skills"
              options={SKILL_OPTIONS}
              value={String(role.skills)}
              onChange={(id) => edit({ ...role, skills: Number(id) })}
            />
          </div>
        </Section>
        <Section title="Powers">
          {inputs("powers")}
          {hasList && (
            <Picker
              label="Its list"
              noun="power"
              build={blankBuild(role.name)}
              chosen={role.powerList ?? []}
              candidates={() =>
                POWERS.filter((name) => !role.powerList?.includes(name)).map((name) => ({ name }))
              }
              onChange={(powerList) => edit({ ...role, powerList })}
            />
          )}
        </Section>
      </div>
      <div className="dialog-buttons">
        {saved && (
          <Button
            look="ghost"
            icon={Trash2}
            onClick={() => act({ do: "role.remove", name: saved.name }).catch(setError)}
          >
            Withdraw
          </Button>
        )}
        <div className="grow small">
          <Problem error={error} />
          <p className="muted" role="status">
            Costs {points} points
            {unpriced.length > 0 && `, plus ${listed(unpriced)} at the core book's price`}. The horror roles
            cost {ROLE_POINTS}.
          </p>
        </div>
        <DraftNotice draft={draft} />
        <Button look="primary" type="submit">
          Save the role
        </Button>
      </div>
    </Form>
  );
}
