import type { AdventuresPicture, PreparedAdventure } from "../../../games/common/adventures/index.js";
import type { LiveView } from "../../../views/live.js";
import type { KnownStep } from "../../rules/steps.js";

export function adventuresIn(view: LiveView): AdventuresPicture {
  return view.pictures.adventures;
}

export function playing({ name }: PreparedAdventure, index: number): KnownStep {
  return { do: "scene.play", adventure: name, scene: index + 1 };
}
