import { within } from "../../engine/errors.js";
import {
  ABILITIES,
  BadInput,
  type Character,
  type Game,
  HOUR,
  idOf,
  type Status,
} from "../../engine/index.js";
import type { Visibility } from "../../engine/topics.js";
import { recheck } from "../common/scores.js";
import { Affliction } from "./affliction.js";
import { Alarm } from "./alarm.js";
import { assertPersonal, labelOf, named } from "./amounts.js";
import { Gauge } from "./gauge.js";
import { OWN, SHEET_VOICE, Voice } from "./kinds.js";
import type { Named, RuleSet, Table } from "./rule-set.js";
import { type Site, type Source, scopeOf } from "./scope.js";

/** What a set is laid over. */
export interface Base {
  readonly game: Game;
  /** The numbers on its sheet. */
  readonly sources: readonly Source[];
}

/** What a character can roll in the base game: its saves, and its abilities if it has any. */
export function rollsIn({ saves = {}, abilities }: Game): string[] {
  return [...Object.keys(saves), ...(abilities.scale === "none" ? [] : ABILITIES)];
}

const THE_HOUR: Source = {
  name: "hour",
  label: "Hour",
  isPersonal: false,
  read: ({ campaign }) => Math.floor(campaign.timeOfDay / HOUR),
};

/** All that one set names, ready for its steps to be compiled against. */
export class Pieces {
  readonly id: string;
  /** For what belongs to no one track: it is as open as the set's first. */
  readonly voice: Voice;
  readonly voices: Voice[] = [];
  readonly gauges: readonly Gauge[];
  /** A character's own, whose maximum is worked out. */
  readonly capped: readonly Gauge[];
  readonly conditions: readonly Affliction[];
  readonly triggers: readonly Alarm[];
  /** These four are filled in as steps are compiled. */
  readonly checks = new Set<string>();
  /** How many steps deal damage. */
  blows = 0;
  readonly rolledOn = new Set<Table>();
  readonly statuses = new Map<string, Status>();
  /** Whether its stages or conditions bear on anything outside the set's own steps. */
  readonly hasBearing: boolean;

  constructor(
    readonly set: RuleSet,
    readonly base: Base,
  ) {
    const { scores = [], tracks = [], conditions = [], triggers = [] } = set;
    this.id = idOf(set.name);
    const burdens = [...conditions, ...tracks.flatMap(({ stages = [] }) => stages)];
    const isModifying = burdens.some(({ modifiers }) => modifiers);
    this.hasBearing = isModifying || conditions.some(({ helpless }) => helpless);
    const voiceOf = (id: string, of: Named, byDefault: Visibility = "open"): Voice => {
      const voice = new Voice({ id, label: labelOf(of), byDefault, outsideTotals: !isModifying });
      this.voices.push(voice);
      return voice;
    };
    const voices = tracks.map((each) =>
      each.drawn === "none" ? undefined : voiceOf(`own.track.${each.name}`, each, each.players),
    );
    this.voice = voices.find(Boolean) ?? voiceOf(`own.rules.${this.id}`, { name: "", label: set.name });
    this.gauges = [
      ...scores.map((score, index) => new Gauge(score, ["scores", index], SHEET_VOICE)),
      ...tracks.map((track, index) => new Gauge(track, ["tracks", index], voices[index] ?? this.voice)),
    ];
    this.capped = this.gauges.filter(
      ({ isPersonal, written }) => isPersonal && typeof written.max === "string",
    );
    this.conditions = conditions.map(
      (each) =>
        new Affliction(
          each,
          each.players ? voiceOf(`own.condition.${each.name}`, each, each.players) : this.voice,
          this.changed,
        ),
    );
    this.triggers = triggers.map((each, index) => new Alarm(each, index, this.voice.topic));
    for (const gauge of this.gauges) within(gauge.path, () => gauge.link(this.site(gauge.isPersonal)));
    this.triggers.forEach((each, index) => {
      within(["triggers", index], () => each.link(this.site(each.isPersonal)));
    });
  }

  /** Where a rule begins. */
  site(isPersonal: boolean): Site {
    return { isPersonal, locals: new Map(), sources: [...this.gauges, ...this.base.sources, THE_HOUR] };
  }

  /** The tag of the effects on a check of this name, or on all of the set's. */
  checkTag(name = ""): string {
    return `${OWN}check/${this.id}/${idOf(name)}`;
  }

  status(name: string): Status {
    const status = { id: idOf(name), inPlay: false };
    if (status.id === "active") throw new BadInput('"active" is the status of those in play. Try "lost".');
    this.statuses.set(status.id, status);
    return status;
  }

  timed(name: string, site: Site): Alarm {
    const trigger = named(this.triggers, name, "trigger");
    if (trigger.written.when) throw new BadInput(`"${trigger.name}" does not run on the clock.`);
    if (trigger.isPersonal) assertPersonal(site, `"${trigger.name}"`);
    return trigger;
  }

  /** The track whose present stage brings a condition. */
  bringing(character: Character, { name }: Affliction): Gauge | undefined {
    const brings = (stage?: { readonly conditions?: readonly string[] }): boolean =>
      stage?.conditions?.some((each) => named(this.conditions, each, "condition").name === name) ?? false;
    return this.gauges.find(
      (gauge) => gauge.written.stages?.some(brings) && brings(gauge.stage(scopeOf(character))),
    );
  }

  has(character: Character, condition: Affliction): boolean {
    return condition.isOn(character) || Boolean(this.bringing(character, condition));
  }

  /** Call when a character's stages or conditions may have changed. */
  readonly changed = (character: Character): void => {
    if (this.hasBearing) recheck(character);
  };
}
