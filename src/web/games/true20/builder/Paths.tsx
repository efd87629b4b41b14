import { type ReactElement, useState } from "react";
import { type Build, blankBuild } from "../../../../games/true20/builder/build.js";
import { roleCandidates } from "../../../../games/true20/builder/candidates.js";
import { PATHS } from "../../../../games/true20/builder/paths.js";
import { ORDINARY } from "../../../../games/true20/builder/roles.js";
import { startFrom } from "../../../../games/true20/builder/start.js";
import { roleCalled, type Terms, whyOrdinary } from "../../../../games/true20/builder/terms.js";
import { useTable } from "../../../gm/table.js";
import { Button } from "../../../ui/Button.js";

/** The ways to begin: a path, or a role with nothing chosen. */
export function Paths({
  terms,
  onStart,
}: {
  readonly terms: Terms;
  onStart(build: Build): void;
}): ReactElement {
  const [adversary, setAdversary] = useState(false);
  const blank = (role: string): Build => ({ ...blankBuild(role), adversary });
  const mustBeOrdinary = !adversary && whyOrdinary(1, terms);
  const roles = roleCandidates(blank(ORDINARY.name), terms, 1).toSorted(
    (a, b) => Number(!!a.whyNot) - Number(!!b.whyNot),
  );
  return (
    <>
      <Series terms={terms} />
      <div className="row">
        <p className="grow">
          Pick a path for a ready-made first level, or a role to start from nothing. All of it can be changed.
          {mustBeOrdinary && <b> {mustBeOrdinary} A path lends only its skills.</b>}
        </p>
        <label className="flag" title="The series does not limit the Narrator's own characters">
          <input type="checkbox" checked={adversary} onChange={() => setAdversary(!adversary)} />
          An adversary
        </label>
      </div>
      <div className="paths">
        {roles.map(({ name, help, whyNot }) => (
          <section key={name} className="panel" aria-label={name}>
            <div className="row">
              <h3 className="grow">{name}</h3>
              <Button
                small
                look="ghost"
                aria-label={`From nothing: ${name}`}
                disabled={Boolean(whyNot)}
                onClick={() => onStart(blank(name))}
              >
                From nothing
              </Button>
            </div>
            <p className="muted small">
              {roleCalled(name, terms).about} {help}
            </p>
            {whyNot && whyNot !== mustBeOrdinary && <p className="problem small">{whyNot}</p>}
            {PATHS.filter(({ role }) => role === name).map((path) => (
              <button
                key={path.name}
                type="button"
                className="candidate"
                disabled={Boolean(whyNot) && !mustBeOrdinary}
                onClick={() => onStart(startFrom(path, terms, adversary))}
              >
                <b>
                  {path.name}{" "}
                  {terms.group?.paths.includes(path.name) && <span className="tag">Suggested</span>}
                </b>
                <span>{path.about}</span>
              </button>
            ))}
          </section>
        ))}
      </div>
    </>
  );
}

function Series({ terms: { flavour, group, era } }: { readonly terms: Terms }): ReactElement {
  const { openTool } = useTable();
  const chosen = [flavour && `${flavour.label} horror`, group?.label, era?.label].filter(Boolean);
  return (
    <div className="row series">
      <p className="grow muted small">
        <b>{chosen.length ? `${chosen.join(" · ")}.` : "The series is left open."}</b>{" "}
        {group
          ? `Advantage: ${group.advantage} Disadvantage: ${group.disadvantage}`
          : "Say who the heroes are, and paths and backgrounds will be suggested."}
      </p>
      <Button small onClick={() => openTool("house-rules")}>
        Change the series
      </Button>
    </div>
  );
}
