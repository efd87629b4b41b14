import { Plus, X } from "lucide-react";
import { type ReactElement, useState } from "react";
import { counted } from "../../../../engine/words.js";
import {
  basicLanguage,
  costOf,
  DEAD_LANGUAGES,
  type Language,
} from "../../../../games/true20/builder/languages.js";
import { languageRanksOf } from "../../../../games/true20/builder/review/skills.js";
import { Button } from "../../../ui/Button.js";
import { Segmented } from "../../../ui/Segmented.js";
import { CandidateList } from "./CandidateList.js";
import type { Editing } from "./draft.js";

const KINDS = [
  { id: "native", label: "Native" },
  { id: "living", label: "Living" },
  { id: "dead", label: "Dead or exotic" },
] as const;

export function Languages({ build, onChange }: Editing): ReactElement {
  const [adding, setAdding] = useState(false);
  const { languages } = build;
  const { owned, spent } = languageRanksOf(build);
  const set = (next: readonly Language[]): void => onChange({ ...build, languages: next });
  const lacks = (name: string): boolean => !languages.some((each) => each.name === name);
  const add = (name: string): void => {
    if (lacks(name)) set([...languages, basicLanguage(name)]);
    setAdding(false);
  };
  return (
    <fieldset className="field whole">
      <legend>
        {owned
          ? `${spent} of ${counted(owned, "rank")} spent`
          : "The native tongue is free. Others need the Languages skill"}
      </legend>
      {languages.map((language, index) => {
        const { name, kind, expert } = language;
        const change = (changes: Partial<Language>): void =>
          set(languages.with(index, { ...language, ...changes }));
        return (
          <div key={name} className="row language">
            <b>{name}</b>
            <Segmented
              label={`${name} is`}
              options={KINDS}
              value={kind}
              onChange={(kind) => change({ kind })}
            />
            <label className="flag">
              <input type="checkbox" checked={expert} onChange={() => change({ expert: !expert })} />
              Expert
            </label>
            <span className="muted small">{counted(costOf(language), "rank")}</span>
            <Button
              small
              look="ghost"
              icon={X}
              label={`Remove ${name}`}
              onClick={() => set(languages.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      <Button
        small
        look={spent < owned ? undefined : "ghost"}
        icon={Plus}
        aria-expanded={adding}
        onClick={() => setAdding(!adding)}
      >
        Add a language
      </Button>
      {adding && (
        <CandidateList
          label="Find a dead language"
          candidates={DEAD_LANGUAGES.filter(lacks).map((name) => ({ name }))}
          onPick={add}
          onClose={() => setAdding(false)}
        />
      )}
    </fieldset>
  );
}
