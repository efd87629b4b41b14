import type { ReactElement } from "react";
import type { CorruptionPicture } from "../../../../games/true20/corruption/index.js";
import type { CardProps } from "../../screens.js";
import { Pips } from "./Pips.js";

export function Corruption({ picture }: CardProps<CorruptionPicture>): ReactElement {
  const { corruption, effective, influence, embraced, redeeming, redemption, temptation } = picture;
  const remarks = [
    influence && `Counts as ${effective} under the sway of ${influence}`,
    embraced ? "Embraced" : `Will ${temptation} to resist a vice`,
    (redeeming || redemption > 0) && `Redemption ${redemption} of 10${redeeming ? "" : ", paused"}`,
  ];
  return (
    <div className="tally corruption">
      Corruption
      <Pips label={`Corruption ${corruption}`} most={10} filled={corruption} reach={effective} />
      <b aria-hidden>{corruption}</b>
      <p>{remarks.filter(Boolean).join(" · ")}</p>
    </div>
  );
}
