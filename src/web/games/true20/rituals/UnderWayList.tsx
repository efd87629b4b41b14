import type { ReactElement } from "react";
import type { RitualsPicture } from "../../../../games/true20/rituals/index.js";
import type { UnderWay } from "../../../../games/true20/under-way.js";
import { useTable } from "../../../gm/table.js";
import { unchecked } from "../../../rules/steps.js";
import { Button } from "../../../ui/Button.js";
import { keyed } from "../../../ui/keyed.js";
import type { PanelProps } from "../../screens.js";
import "./rituals.css";

export function UnderWayList({ picture }: PanelProps<readonly UnderWay[]>): ReactElement {
  const { run } = useTable();
  return (
    <>
      {keyed(picture, ({ title }) => title).map(
        ([key, { heading, title, text, clock, progress, buttons }]) => (
          <section key={key} className="panel under-way" aria-label={title}>
            <div className="row">
              <span className="eyebrow">{heading}</span>
              <h3 className="grow">{title}</h3>
              {clock && <span className="tag">{clock}</span>}
            </div>
            <p className="muted small">
              {progress && <Progress {...progress} />}
              {text}
            </p>
            <div className="row no-print">
              {buttons.map(({ label, step }) => (
                <Button key={label} small onClick={() => run(unchecked(step))}>
                  {label}
                </Button>
              ))}
            </div>
          </section>
        ),
      )}
    </>
  );
}

function Progress({ done, of }: NonNullable<UnderWay["progress"]>): ReactElement {
  return (
    <span className="under-way-progress">
      <span aria-hidden>{"●".repeat(Math.min(done, of)).padEnd(of, "○")}</span> {done} of {of}.{" "}
    </span>
  );
}

export function RitualsUnderWay({ picture }: PanelProps<RitualsPicture>): ReactElement {
  return <UnderWayList picture={picture.underWay} />;
}
