import {
  type Character,
  type Holder,
  type Note,
  type Plight,
  type Stat,
  signed,
  spelledOut,
  totalOf,
} from "../../engine/index.js";
import type { Content } from "../common/boundaries.js";
import { labelOf } from "./amounts.js";
import type { Gauge } from "./gauge.js";
import type { Pieces } from "./pieces.js";
import type { Burden } from "./rule-set.js";
import { scopeOf } from "./scope.js";
import { contentOf, wordsOfRow } from "./tables.js";

/** A track, for a card, a phone or the shared screen. */
export interface TrackPicture {
  readonly name: string;
  readonly label: string;
  readonly drawn: "meter" | "boxes" | "clock" | "number";
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly worse: 1 | -1;
  readonly stages: readonly { readonly name: string; readonly at: number }[];
  /** The index of the present stage, or -1. */
  readonly rank: number;
}

export function pictureOf(gauge: Gauge, holder: Holder): TrackPicture | undefined {
  const scope = scopeOf(holder);
  const { name, label, min, worse, written } = gauge;
  const value = gauge.stored(scope);
  if (value === null || written.drawn === "none") return undefined;
  const max = gauge.max(scope);
  const isFew = max - min <= 24;
  const drawn = written.max === undefined ? "number" : (isFew && written.drawn) || "meter";
  const stages = gauge.thresholds.map(({ stage, at }) => ({ name: stage.name, at: at(scope) }));
  return { name, label, drawn, value, min, max, worse, stages, rank: gauge.rank(scope) };
}

export function statsOf({ gauges }: Pieces, character: Character): Stat[] {
  return gauges
    .filter(({ isScore }) => isScore)
    .map((gauge) => {
      const written = { source: "Written", value: gauge.stored(scopeOf(character)) ?? 0 };
      const lines = [written, ...character.modifiers(gauge.tag)];
      return { label: gauge.label, value: String(totalOf(lines)), lines, altered: lines.length > 1 };
    });
}

export function modifiersInWords({ modifiers = [] }: Burden): string {
  return modifiers.map(({ to, by }) => `${typeof by === "number" ? signed(by) : by} to ${to}`).join(", ");
}

export function notesOf(pieces: Pieces, character: Character): Note[] {
  const ofStages = pieces.gauges.flatMap((gauge): Note[] => {
    const stage = gauge.stage(scopeOf(character));
    if (!stage?.text && !stage?.modifiers) return [];
    const gist = modifiersInWords(stage) || undefined;
    return [{ title: stage.name, text: stage.text ?? `${gist}.`, gist, topic: gauge.voice.topic }];
  });
  const ofConditions = pieces.conditions.flatMap((condition): Note[] => {
    const { name, label, written } = condition;
    const [timer] = character.timers(condition.timer);
    const { voice } = timer ? condition : (pieces.bringing(character, condition) ?? {});
    if (!voice) return [];
    const row = character.get(condition.detail);
    const left = timer?.left ? `${spelledOut(timer.left)} left` : "";
    const numbers = modifiersInWords(written);
    return [
      {
        title: row.title ? `${label}: ${row.title}` : label,
        text: [row.text, written.text].filter(Boolean).join(" ") || numbers,
        gist: [numbers, left].filter(Boolean).join(", ") || undefined,
        tone: "harm",
        topic: voice.topic,
        buttons: timer && [{ label: "End", step: { do: "own.end", who: character.name, condition: name } }],
      },
    ];
  });
  return [...ofStages, ...ofConditions];
}

export function contentsOf({ set }: Pieces): Content[] {
  const { tracks = [], conditions = [], tables = [] } = set;
  return [
    ...tracks.flatMap(({ stages = [] }) =>
      stages.map(({ name, touches = [] }) => ({ title: name, tags: touches })),
    ),
    ...conditions.map((each) => ({ title: labelOf(each), tags: each.touches ?? [] })),
    ...tables.flatMap(({ rows }) => rows.filter(wordsOfRow).map(contentOf)),
  ].filter(({ tags }) => tags.length);
}

/** Its stages, and the conditions that some step gives with no end. */
export function plightsOf(pieces: Pieces): Plight[] {
  const ofStages = pieces.gauges.flatMap((gauge) => {
    const short = gauge.thresholds.filter(({ stage }) => !stage.out);
    return short.map(
      ({ stage }, rank): Plight => ({
        words: `at “${stage.name}”${rank < short.length - 1 ? " or worse" : ""}`,
        gravity: rank < short.length - 1 ? 2 : 3,
        field: gauge.name,
        holds: (character) => gauge.rank(scopeOf(character)) >= rank,
      }),
    );
  });
  const ofConditions = pieces.conditions
    .filter(({ lasts }) => lasts)
    .map(
      (condition): Plight => ({
        words: `with “${condition.label}”`,
        gravity: 2,
        field: "conditions",
        holds: (character) => condition.isOn(character),
      }),
    );
  return [...ofConditions, ...ofStages];
}
