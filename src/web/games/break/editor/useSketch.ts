import { useRef, useState } from "react";
import type { Point } from "../../../../games/break/site/point.js";
import { useTable } from "../../../gm/table.js";
import type { KnownStep } from "../../../rules/steps.js";
import type { OpenSite } from "./useSite.js";

type MapStep = KnownStep<"undo" | `site.point.${"add" | "edit" | "remove"}`>;

export interface Sketch {
  /** The map, with any changes that are still on their way. */
  readonly points: readonly Point[];
  readonly error?: Error;
  /** Shows a change without sending it. */
  show(point: Point, changes: Partial<Point>): void;
  /** These two resolve to whether it was done. */
  edit(point: Point, changes: Partial<Point>): Promise<boolean>;
  send(step: MapStep): Promise<boolean>;
}

/** A change shows at once, so that the next click can build on it: a new name, say, and then a link to it. */
export function useSketch({ place, site }: OpenSite): Sketch {
  const { act } = useTable();
  const [sketched, setSketched] = useState<readonly Point[]>();
  const [error, setError] = useState<Error>();
  const underWay = useRef(0);
  const points = sketched ?? site.points;

  const show = (point: Point, changes: Partial<Point>): void => {
    const renamed = (link: string): string => (link === point.name ? (changes.name ?? link) : link);
    setSketched(
      points.map((each) =>
        each.name === point.name ? { ...each, ...changes } : { ...each, links: each.links.map(renamed) },
      ),
    );
  };
  const send = async (step: MapStep): Promise<boolean> => {
    underWay.current++;
    setError(undefined);
    try {
      await act(step.do === "undo" ? step : { ...step, place });
      return true;
    } catch (thrown) {
      setError(thrown as Error);
      return false;
    } finally {
      if (--underWay.current === 0) setSketched(undefined);
    }
  };
  const edit = (point: Point, changes: Partial<Point>): Promise<boolean> => {
    if (changes.name === "") {
      setError(new Error("A point's name cannot be left blank."));
      return Promise.resolve(false);
    }
    show(point, changes);
    // A blank would leave the notes as they are.
    return send({
      do: "site.point.edit",
      point: point.name,
      ...changes,
      ...(changes.notes === "" && { notes: null }),
    });
  };
  return { points, error, show, edit, send };
}
