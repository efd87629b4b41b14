import { generator } from "../engine/dice/seeded.js";

/** A rule set that uses every part of the format. Its names are its own, so it can be laid over any game. */
export function randomRuleSet(seed, game = "any") {
  const between = generator(seed);
  const pick = (...items) => items[between(0, items.length - 1)];
  const some = (most, make) => Array.from({ length: between(1, most) }, make);
  const players = () => pick("open", "open", "felt", "hidden");
  const amount = () => pick(1, 2, "1d2", "1d3 - 1", "nerve / 2", "lowest(rot, 2)", "omens + 1");
  const length = () => pick("2 rounds", "1d2 hours", "1 day", "(rot + 1) × 10 minutes");
  const test = () =>
    pick(
      "rot at least 2",
      "has marked",
      "lacks numb and hope under 4",
      "d4 is 1",
      "omens over 0 or count is 1",
      "creep is running",
    );
  const modifiers = () => [{ to: pick("checks", "nerve", "Resolve", "saves"), by: pick(-2, 1, "-rot") }];
  // What a stage does leads only to tracks that come after its own, or the set would be refused as a loop.
  const plain = (tracks) =>
    pick(
      ...tracks.flatMap((track) => [
        { gain: track, by: amount() },
        { lose: track, by: amount() },
        { set: track, to: between(0, 3) },
      ]),
      { give: pick("marked", "numb"), for: pick(length(), undefined) },
      { end: pick("marked", "numb") },
      { start: "creep" },
      { stop: "creep" },
      { say: "{name} shivers." },
    );
  const ALL = ["rot", "hope", "omens", "count"];
  const steps = (depth, tracks = ALL) => some(2, () => step(depth, tracks));
  const step = (depth, tracks) => {
    if (!depth || between(0, 2) === 0) return plain(tracks);
    const inner = () => steps(depth - 1, tracks);
    const ends = () => ({ pass: inner(), fail: inner() });
    return pick(
      () => ({
        check: "Resolve",
        roll: pick("d6", "2d2"),
        plus: "nerve",
        needs: pick("at least 5", "under hope + 2"),
        ...ends(),
      }),
      () => ({ pool: "lowest(rot + 1, 3)", sides: 4, hits: "3-4", ...ends() }),
      () =>
        game === "d20"
          ? { save: "will", dc: 12, ...ends() }
          : { ask: "Does it see them?", yes: inner(), no: inner() },
      () => ({ if: test(), do: inner(), else: inner() }),
      () => ({ table: "signs", plus: pick(0, "rot"), do: inner() }),
      () => ({ each: pick("others", "everyone"), do: [plain(tracks)] }),
      () => ({ repeat: "1d2", do: [plain(tracks)] }),
    )();
  };
  const stages = (ats, tracks) =>
    ats.map((at, index) => ({
      at,
      name: `Stage ${at} of ${tracks.length}`,
      text: "It shows.",
      modifiers: pick(undefined, modifiers()),
      conditions: pick(undefined, ["numb"]),
      do: steps(0, tracks),
      out: index === ats.length - 1 ? pick(undefined, "gone") : undefined,
    }));
  const set = {
    name: `Rot ${seed}`,
    scores: [{ name: "nerve", start: between(0, 3) }],
    tracks: [
      {
        name: "rot",
        max: 8,
        drawn: pick("meter", "boxes"),
        players: players(),
        stages: stages([2, 8], ALL.slice(1)),
      },
      {
        name: "hope",
        max: pick(9, "12 - rot"),
        worse: "lower",
        players: players(),
        stages: stages([5, 0], ALL.slice(2)),
      },
      { name: "omens", for: "party", max: 4, drawn: "clock", players: players() },
      { name: "count", max: 3, drawn: "none" },
    ],
    conditions: [
      { name: "marked", players: pick(undefined, players()), modifiers: modifiers(), afterwards: steps(0) },
      { name: "numb", helpless: pick(true, false), touches: ["loss-of-control"] },
    ],
    actions: [
      { name: "rot.face", do: [{ check: "Resolve", roll: "d4", needs: "over rot", fail: steps(2) }] },
      {
        name: "rot.bear",
        inputs: [{ name: "dose", type: "dice", default: 1 }],
        refuse: [{ if: "has numb", because: "Numb." }],
        do: [{ change: "rot", by: "dose" }, ...steps(1)],
      },
      {
        name: "rot.spread",
        for: "party",
        takes: pick(undefined, "1 hour"),
        do: [{ gain: "omens" }, { each: "everyone", do: steps(0) }],
      },
    ],
    triggers: [
      {
        name: "creep",
        label: "It creeps",
        waits: true,
        [pick("every", "after")]: pick("1d2 days", "20 hours"),
        do: steps(1),
      },
      { name: "moment", when: pick("rest", "enter", "leave", "hurt"), if: test(), do: steps(1) },
      {
        name: "daily",
        for: "party",
        ...pick({ at: "03:00" }, { when: "rest" }),
        do: [{ change: "omens", by: "1d3 - 2" }],
      },
    ],
    tables: [
      {
        name: "signs",
        roll: "1d4",
        rows: [
          { on: "1-2", title: "Flies", text: "They settle.", touches: ["insects-and-vermin"] },
          { on: 3, title: "Cold", text: "It stays." },
          { on: "4 or more", title: "Ash", text: "It falls.", do: [{ give: "marked", for: length() }] },
        ],
      },
    ],
  };
  return JSON.parse(JSON.stringify(set));
}
