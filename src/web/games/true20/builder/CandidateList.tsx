import { Ban } from "lucide-react";
import { type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from "react";
import { loosely } from "../../../../engine/input/lookup.js";
import type { Candidate } from "../../../../games/true20/builder/candidates.js";
import { Button } from "../../../ui/Button.js";

interface CandidateListProps {
  readonly label: string;
  readonly candidates: readonly Candidate[];
  onPick(name: string): void;
  onClose(): void;
}

/** What breaks a rule comes last, with the reason. It can still be picked, for the Narrator to allow. */
export function CandidateList({ label, candidates, onPick, onClose }: CandidateListProps): ReactElement {
  const [search, setSearch] = useState("");
  const [panel, input] = [useRef<HTMLFieldSetElement>(null), useRef<HTMLInputElement>(null)];
  useEffect(() => {
    input.current?.focus();
    panel.current?.scrollIntoView({ block: "nearest" });
  }, [input, panel]);
  const typed = search.trim();
  const isTyped = ({ name }: Candidate): boolean => loosely(name) === loosely(typed);
  const found = candidates
    .filter(({ name }) => loosely(name).includes(loosely(typed)))
    .sort((a, b) => Number(isTyped(b)) - Number(isTyped(a)) || Number(!!a.whyNot) - Number(!!b.whyNot));
  const shown: Candidate[] =
    typed && !found.some(isTyped) ? [...found, { name: typed, help: "As typed." }] : found;
  const pick = (name: string): void => {
    setSearch("");
    input.current?.focus();
    onPick(name);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const enters = event.key === "Enter" && event.target === input.current;
    // Otherwise the dialog around it would close, or its form be sent.
    if (enters || event.key === "Escape") event.preventDefault();
    if (enters && typed && shown[0]) pick(shown[0].name);
    if (event.key === "Escape") onClose();
  };
  return (
    <fieldset ref={panel} className="candidates" onKeyDown={onKeyDown}>
      <div className="row">
        <input
          ref={input}
          className="grow"
          aria-label={label}
          placeholder={`${label}, or type any other`}
          autoComplete="off"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        <Button onClick={onClose}>Done</Button>
      </div>
      <div className="candidate-grid">
        {shown.map(({ name, help, whyNot }) => (
          <button
            key={name}
            type="button"
            className={`candidate ${whyNot ? "barred" : ""}`}
            onClick={() => pick(name)}
          >
            <b>
              {whyNot && <Ban role="img" aria-label="Not allowed:" />} {name}
            </b>
            <span>{whyNot ?? help}</span>
          </button>
        ))}
      </div>
    </fieldset>
  );
}
