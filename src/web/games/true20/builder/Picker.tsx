import { Plus, X } from "lucide-react";
import { type ReactElement, useRef, useState } from "react";
import type { Build } from "../../../../games/true20/builder/build.js";
import { type Candidate, wantedBy } from "../../../../games/true20/builder/candidates.js";
import { Button } from "../../../ui/Button.js";
import { CandidateList } from "./CandidateList.js";

interface PickerProps {
  readonly label: string;
  /** `feat`, for "Add a feat". */
  readonly noun: string;
  readonly build: Build;
  readonly chosen: readonly string[];
  /** How many more may be taken. Left out, there is no limit. */
  readonly room?: number;
  /** Left out where nothing can be added or taken away. */
  candidates?(): readonly Candidate[];
  onChange(chosen: string[]): void;
}

/** Feats, powers or skills: those chosen, and a list that says why each of the others can or cannot be. */
export function Picker({
  label,
  noun,
  build,
  chosen,
  room,
  candidates,
  onChange,
}: PickerProps): ReactElement {
  const [adding, setAdding] = useState(false);
  const [completing, setCompleting] = useState<string>();
  const ref = useRef<HTMLFieldSetElement>(null);
  const wanted = completing && chosen.includes(completing) ? wantedBy(completing, build) : undefined;
  const close = (): void => {
    setAdding(false);
    setCompleting(undefined);
    ref.current?.focus();
  };
  const settle = (next: string[], latest: string): void => {
    onChange(next);
    const isFull = room !== undefined && next.length - chosen.length >= room;
    if (isFull) setAdding(false);
    if (wantedBy(latest, build)) setCompleting(latest);
    else if (isFull || !adding) close();
    else setCompleting(undefined);
  };
  const complete = (written: string): void =>
    settle(chosen.with(chosen.lastIndexOf(completing ?? ""), written), written);
  return (
    <fieldset ref={ref} className="field whole picker" tabIndex={-1}>
      <legend>
        {label} {room !== undefined && room > 0 && <b>{room} to choose</b>}
      </legend>
      <div className="row">
        {[...new Set(chosen)].map((name) => {
          const times = chosen.filter((each) => each === name).length;
          return (
            <span key={name} className="pick">
              {name} {times > 1 && <b>×{times}</b>}
              {wantedBy(name, build) && (
                <Button
                  small
                  aria-label={`Choose ${wantedBy(name, build)?.question}`}
                  onClick={() => setCompleting(name)}
                >
                  Choose…
                </Button>
              )}
              {candidates && (
                <Button
                  small
                  look="ghost"
                  icon={X}
                  label={`Remove ${name}`}
                  onClick={() => {
                    onChange(chosen.toSpliced(chosen.lastIndexOf(name), 1));
                    ref.current?.focus();
                  }}
                />
              )}
            </span>
          );
        })}
        {candidates && (
          <Button
            small
            look={room === undefined || room > 0 ? undefined : "ghost"}
            icon={Plus}
            aria-expanded={adding}
            onClick={() => (adding ? close() : setAdding(true))}
          >
            Add a {noun}
          </Button>
        )}
      </div>
      {wanted ? (
        <CandidateList
          key={completing}
          label={`Choose ${wanted.question}`}
          candidates={wanted.answers.map((name) => ({ name }))}
          onPick={(answer) => complete(wanted.complete(answer))}
          onClose={close}
        />
      ) : (
        adding &&
        candidates && (
          <CandidateList
            label={`Find a ${noun}`}
            candidates={candidates()}
            onPick={(name) => settle([...chosen, name], name)}
            onClose={close}
          />
        )
      )}
    </fieldset>
  );
}
