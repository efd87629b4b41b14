import type { ReactElement } from "react";
import type { ConvictionPicture } from "../../../../games/true20/conviction/index.js";
import { Button } from "../../../ui/Button.js";
import type { CardProps } from "../../screens.js";
import { Pips } from "./Pips.js";

export function Conviction({ picture, name, run }: CardProps<ConvictionPicture>): ReactElement {
  const { points, maximum, virtue, vice } = picture;
  const buttons = [
    { id: "conviction.spend", label: "Spend", title: "Spend a point" },
    {
      id: "conviction.virtue",
      label: "Virtue",
      title: `Earn a point for virtue${virtue ? `: ${virtue}` : ""}`,
    },
    { id: "conviction.vice", label: "Vice", title: `Earn a point for vice${vice ? `: ${vice}` : ""}` },
  ] as const;
  return (
    <div className="tally conviction">
      Conviction
      <Pips label={`${points} of ${maximum} Conviction`} most={maximum} filled={points} />
      {run ? (
        <span className="aside no-print">
          {buttons.map(({ id, label, title }) => (
            <Button key={id} small look="ghost" title={title} onClick={() => run({ do: id, who: name })}>
              {label}
            </Button>
          ))}
        </span>
      ) : (
        <span className="aside">{[virtue, vice].filter(Boolean).join(" · ")}</span>
      )}
    </div>
  );
}
