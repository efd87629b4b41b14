import type { Step } from "../../../engine/actions.js";
import type { AdventuresPicture, PreparedAdventure } from "../../../games/common/adventures/index.js";
import type { LiveView } from "../../../views/live.js";
import { api } from "../../net/gm.js";

export function adventuresIn(view: LiveView): AdventuresPicture {
  return view.pictures.adventures as AdventuresPicture;
}

export function playing({ name }: PreparedAdventure, index: number): Step {
  return { do: "scene.play", adventure: name, scene: index + 1 };
}

/** Sends a scenario file with its name, for a complaint to quote. */
export function upload<Answer>(route: string, file: File): Promise<Answer> {
  return api("POST", `${route}?name=${encodeURIComponent(file.name)}`, file);
}
