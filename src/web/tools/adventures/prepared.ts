import type { Step } from "../../../engine/actions.js";
import type { AdventuresPicture, PreparedAdventure } from "../../../games/common/adventures/index.js";
import type { LiveView } from "../../../views/live.js";

export function adventuresIn(view: LiveView): AdventuresPicture {
  return view.pictures.adventures as AdventuresPicture;
}

export function playing({ name }: PreparedAdventure, index: number): Step {
  return { do: "scene.play", adventure: name, scene: index + 1 };
}
