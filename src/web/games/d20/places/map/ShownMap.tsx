import type { ReactElement } from "react";
import { addressOf } from "../../../../ui/svg.js";
import type { ExploredProps } from "../../../screens.js";

export function ShownMap({ picture }: ExploredProps<string>): ReactElement {
  return <img className="shown-map" src={addressOf(picture)} alt="The battle map" />;
}
