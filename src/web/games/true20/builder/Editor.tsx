import { Printer } from "lucide-react";
import { type ReactElement, useEffect, useMemo, useRef, useState } from "react";
import type { Build } from "../../../../games/true20/builder/build.js";
import { POWERS } from "../../../../games/true20/builder/powers.js";
import { newFaults, review } from "../../../../games/true20/builder/review/index.js";
import { isMonstrous } from "../../../../games/true20/builder/review/origin.js";
import type { Remark } from "../../../../games/true20/builder/review/remarks.js";
import type { Terms } from "../../../../games/true20/builder/terms.js";
import { coreRoleOf } from "../../../../games/true20/builder/totals.js";
import type { CharacterView } from "../../../../views/gm.js";
import { DraftNotice } from "../../../forms/DraftNotice.js";
import { Fields } from "../../../forms/FieldInput.js";
import { fieldsOf } from "../../../forms/fields.js";
import type { Draft } from "../../../forms/useDraft.js";
import { useTable } from "../../../gm/table.js";
import type { RequestError } from "../../../net/request.js";
import type { KnownStep } from "../../../rules/steps.js";
import { Button } from "../../../ui/Button.js";
import { Problem } from "../../../ui/Problem.js";
import { CoreAbility } from "./CoreAbility.js";
import { buildOf, type HeroDraft } from "./draft.js";
import { Languages } from "./Languages.js";
import { LevelChoices, LevelTabs } from "./Levels.js";
import { Abilities, BackgroundChoice } from "./Origin.js";
import { OwnNotes } from "./OwnNotes.js";
import { Picker } from "./Picker.js";
import { Section, sectionId } from "./Section.js";
import { Summary } from "./Summary.js";

const NATURE = ["name", "virtue", "vice", "wealth"];

interface EditorProps {
  readonly draft: Draft<HeroDraft>;
  /** Left out for a new one. */
  readonly hero?: CharacterView;
  readonly terms: Terms;
  onDone(): void;
}

export function Editor({ draft, hero, terms, onDone }: EditorProps): ReactElement {
  const { view, act, openTool } = useTable();
  const { build, nature } = draft.value;
  const saved = hero && buildOf(hero);
  const [turnedTo, turnTo] = useState(build.levels.length);
  const [byLeave, setByLeave] = useState(false);
  const [error, setError] = useState<RequestError>();
  const level = Math.min(turnedTo, build.levels.length);
  const remarks = useMemo(() => review(build, terms), [build, terms]);
  const excused = useMemo(() => (saved ? review(saved, terms) : []), [saved, terms]);
  const breaksRules = newFaults(excused, remarks).length > 0;
  const coreRole = coreRoleOf(build, terms);
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => ref.current?.querySelector<HTMLElement>("input, button")?.focus(), []);

  const edit = (changes: Partial<HeroDraft>): void => {
    setError(undefined);
    draft.edit({ ...draft.value, ...changes });
  };
  const editing = { build, terms, onChange: (build: Build) => edit({ build }) };
  const show = (remark: Remark): void => {
    turnTo(remark.level ?? level);
    const section = document.getElementById(sectionId(remark));
    section?.focus({ preventScroll: true });
    section?.scrollIntoView();
  };
  const save = (): void => {
    const step: KnownStep<"hero.revise" | "hero.build"> = hero
      ? { do: "hero.revise", who: hero.name }
      : { ...nature, do: "hero.build" };
    act({ ...step, build, byLeave }).then(() => {
      draft.forget();
      onDone();
    }, setError);
  };
  const natureFields = fieldsOf(view, "hero.build");
  const levels = (
    <Section id="builder-levels" title="Levels" remarks={remarks.filter((each) => each.level === level)}>
      <LevelTabs {...editing} level={level} onTurn={turnTo} />
      <LevelChoices key={level} {...editing} level={level} />
    </Section>
  );
  return (
    <>
      <div ref={ref} className="hero-editor">
        <div>
          {hero ? (
            levels
          ) : (
            <Section title={build.adversary ? "Adversary" : "Hero"}>
              <Fields
                fields={natureFields.flatMap((field) =>
                  NATURE.includes(field.name) ? { ...field, rare: false } : [],
                )}
                values={nature}
                invalid={error?.path[0]}
                onChange={(nature) => edit({ nature })}
              />
            </Section>
          )}
          <Section id="builder-abilities" title="Abilities" remarks={remarks}>
            <Abilities {...editing} />
          </Section>
          <Section id="builder-background" title="Origin" remarks={remarks}>
            <BackgroundChoice {...editing} />
          </Section>
          {!hero && levels}
          {coreRole && (
            <Section id="builder-core" title="Core ability" remarks={remarks}>
              <CoreAbility {...editing} role={coreRole} />
            </Section>
          )}
          {(isMonstrous(build, terms) || build.gifts.length > 0) && (
            <Section id="builder-gifts" title="Inhuman" remarks={remarks}>
              <Picker
                label="Extra powers, and traits such as Scent or Flight"
                noun="power or trait"
                build={build}
                chosen={build.gifts}
                candidates={() => POWERS.map((name) => ({ name }))}
                onChange={(gifts) => edit({ build: { ...build, gifts } })}
              />
            </Section>
          )}
          <Section id="builder-languages" title="Languages" remarks={remarks}>
            <Languages {...editing} />
          </Section>
          <Section title="Notes">
            <OwnNotes {...editing} />
          </Section>
        </div>
        <Summary
          {...editing}
          name={hero?.name ?? String(nature.name || (build.adversary ? "A new adversary" : "A new hero"))}
          remarks={remarks}
          onShow={show}
        />
      </div>
      <div className="dialog-buttons">
        {hero && (
          <Button look="ghost" icon={Printer} onClick={() => openTool("hero-sheets", hero.name)}>
            Sheet
          </Button>
        )}
        <div className="grow small">
          <Problem error={error} />
        </div>
        <DraftNotice draft={draft} />
        {breaksRules && (
          <label className="flag" title="Each rule that is set aside goes in the journal">
            <input type="checkbox" checked={byLeave} onChange={() => setByLeave(!byLeave)} />
            The Narrator allows it anyway
          </label>
        )}
        <Button look="primary" disabled={!draft.isChanged} onClick={save}>
          {hero ? "Save" : build.adversary ? "Add the adversary" : "Add to the party"}
        </Button>
      </div>
    </>
  );
}
