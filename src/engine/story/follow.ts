import type { Path } from "../errors.js";
import { type Beat, beatOf, isGroup, type ScriptStep } from "../steps.js";
import type { Condition } from "./conditions.js";

/**
 * What a story is told to. `Paths` are those by which it may have come to a point: at the table one or none, and in
 * an exact forecast every state with its chance. No method but `join` is given paths that `isEmpty`.
 */
export interface Audience<Paths> {
  isEmpty(paths: Paths): boolean;
  /** Of none, it gives empty paths. */
  join(all: readonly Paths[]): Paths;
  act(paths: Paths, beat: Beat): Paths;
  split(paths: Paths, condition: Condition, written: Path): readonly [holds: Paths, fails: Paths];
  /** For each of two or more open ways, the paths that take it. */
  pick(paths: Paths, open: readonly ScriptStep[], fork: ScriptStep): readonly Paths[];
  /** A step is about to happen, however many times. */
  begin?(paths: Paths, step: ScriptStep): Paths;
}

/** The one interpreter of steps: for the table, for `run` and for forecasts. */
export function follow<Paths>(step: ScriptStep, reaching: Paths, audience: Audience<Paths>): Paths {
  const isLive = (paths: Paths): boolean => !audience.isEmpty(paths);
  const none = audience.join([]);

  const split = (paths: Paths, of: ScriptStep, word: "if" | "stopIf"): readonly [Paths, Paths] => {
    const condition = of[word];
    return condition && isLive(paths) ? audience.split(paths, condition, [...of.path, word]) : [paths, none];
  };

  const join = (all: readonly Paths[]): Paths => {
    const live = all.filter(isLive);
    return live.length === 1 ? (live[0] as Paths) : audience.join(live);
  };

  const inOrder = (steps: readonly ScriptStep[], paths: Paths): Paths =>
    steps.reduce((before, each) => (isLive(before) ? ifOpen(each, before) : before), paths);

  const ifOpen = (each: ScriptStep, paths: Paths): Paths => {
    if (!each.if) return repeated(each, paths);
    const [holds, fails] = split(paths, each, "if");
    return join([repeated(each, holds), inOrder(each.else ?? [], fails)]);
  };

  const repeated = (each: ScriptStep, paths: Paths): Paths => {
    if (!isLive(paths)) return paths;
    const stopped: Paths[] = [];
    let going = audience.begin ? audience.begin(paths, each) : paths;
    for (let time = 0; time < each.times && isLive(going); time++) {
      if (each.stopIf) {
        const [stops, goesOn] = split(going, each, "stopIf");
        stopped.push(stops);
        going = goesOn;
      }
      if (isLive(going)) going = once(each, going);
    }
    return stopped.length ? join([...stopped, going]) : going;
  };

  const once = (each: ScriptStep, paths: Paths): Paths => {
    if (!isGroup(each.body)) return audience.act(paths, beatOf(each, each.body));
    return each.isFork ? forked(each, each.body, paths) : inOrder(each.body, paths);
  };

  const forked = (fork: ScriptStep, ways: readonly ScriptStep[], paths: Paths): Paths => {
    let arrivals: { paths: Paths; open: readonly ScriptStep[] }[] = [{ paths, open: [] }];
    for (const way of ways) {
      arrivals = arrivals.flatMap(({ paths, open }) => {
        const [holds, fails] = split(paths, way, "if");
        return [
          { paths: holds, open: [...open, way] },
          { paths: fails, open },
        ].filter((arrival) => isLive(arrival.paths));
      });
    }
    const taken = arrivals.map(({ paths, open }) => ({
      open,
      shares: open.length > 1 ? audience.pick(paths, open, fork) : [paths],
    }));
    const taking = (way: ScriptStep): Paths =>
      join(taken.map(({ open, shares }) => shares[open.indexOf(way)] ?? none));
    const shutOut = arrivals.filter(({ open }) => !open.length).map((arrival) => arrival.paths);
    return join([...ways.map((way) => repeated(way, taking(way))), ...shutOut]);
  };

  return inOrder([step], reaching);
}
