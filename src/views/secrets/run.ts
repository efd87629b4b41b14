import { Campaign } from "../../engine/campaign.js";
import { checkMade } from "../../engine/checks.js";
import { Counter, isPlayersRoll, type Question, questionOf, Unanswered } from "../../engine/dice/people.js";
import type { Cause, Choice, DiceSource, Roll } from "../../engine/dice/source.js";
import { type GameEvent, isEvent } from "../../engine/events.js";
import type { Step } from "../../engine/index.js";
import { totalOf } from "../../engine/modifiers.js";
import { perform } from "../../engine/perform.js";
import type { Topic } from "../../engine/topics.js";
import type { World } from "../../engine/world.js";
import { type OwnRoll, rollCalled } from "../../games/common/players.js";
import { rulebookOf } from "../../games/index.js";

/** A roll or a choice, known by what brought it about, so that it can be found in another run of the same action. */
export interface Occasion {
  readonly name: string;
  /** The same, but for its wording. */
  readonly roughly: string;
  readonly at: number;
  /** Its number among those that its player's phone would be asked. */
  readonly onPhone?: number;
}

export type Asked = Question & { readonly occasion: Occasion };

export interface Terms {
  readonly step: Step;
  readonly firstUnissuedId: number;
  isHidden(topic: Topic): boolean;
}

/** One run of an action, which places each roll on its occasion, and records the players' own dice for them. */
export abstract class Run implements DiceSource {
  readonly campaign: Campaign;
  refusal?: string;
  /** What it stopped for. */
  waitingFor: readonly Asked[] = [];
  /** Every occasion that it has come to, by name. */
  readonly reached = new Map<string, Occasion>();
  private cause: Cause = { of: "action", id: "" };
  /** What the present rolls are made on account of, in the midst of that cause. */
  private account?: Topic;
  /** By character, the label of their first check under the present cause. */
  private firsts = new Map<number | null, string>();
  /** Those whose latest check under the present cause was kept from their phone, as an offer to retry it must be. */
  private readonly unaware = new Set<number | null>();
  private readonly occasions = new Counter();
  private readonly onPhones = new Counter();
  /** A die that reads as nothing is rolled again, on the same occasion. */
  private again?: Occasion;

  constructor(
    world: World,
    protected readonly terms: Terms,
  ) {
    this.campaign = new Campaign(world, rulebookOf(world), this);
    this.campaign.firstUnissuedId = terms.firstUnissuedId;
  }

  protected abstract faceOn(occasion: Occasion, roll: Roll): number;
  protected abstract choiceOn(occasion: Occasion, choice: Choice, who: number | null): string;
  protected abstract flavourOn(occasion: Occasion, count: number): number;

  play(): this {
    try {
      this.refusal = perform(this.campaign, this.terms.step);
    } catch (signal) {
      if (!(signal instanceof Unanswered)) throw signal;
      this.waitingFor = signal.questions as readonly Asked[];
    }
    return this;
  }

  /** With each of the players' dice given the total and the result of its check. */
  get events(): GameEvent[] {
    return this.campaign.events.map((event, index, all) => {
      const next = all[index + 1];
      if (!isEvent(event, rollCalled) || !next || !isEvent(next, checkMade)) return event;
      const { modifiers, passed } = next.data;
      const total = modifiers.length ? event.data.face + totalOf(modifiers) : undefined;
      return { ...event, data: { ...event.data, total, passed } };
    });
  }

  heeds(): boolean {
    return true;
  }

  during(cause: Cause): void {
    this.cause = cause;
    this.firsts = new Map();
    this.unaware.clear();
  }

  onAccountOf(topic: Topic, work: () => void): void {
    const outer = this.account;
    this.account = topic;
    try {
      work();
    } finally {
      this.account = outer;
    }
  }

  face(roll: Roll): number {
    const { who, label, sides, check } = roll;
    const own = isPlayersRoll(questionOf("", roll)) ? this.topicsOf(roll) : undefined;
    const isOnPhone = own !== undefined && !this.isHidden(own.betrays);
    if (isOnPhone) this.unaware.delete(who);
    else if (own) this.unaware.add(who);
    const occasion = this.again ?? this.occasionOf(who, `d${sides}`, `${label} ${check?.against}`, isOnPhone);
    this.again = undefined;
    const face = this.on(occasion, () => this.faceOn(occasion, roll));
    if (roll.read(face) === undefined) this.again = occasion;
    if (own) {
      const rolled: OwnRoll = {
        label,
        sides,
        face: this.shownFace(occasion) ?? face,
        about: own.about?.id,
        betrays: own.betrays?.id,
      };
      this.campaign.characters.find(({ id }) => id === who)?.record(rollCalled, rolled);
    }
    return face;
  }

  choose(choice: Choice, who: number | null): string {
    const isOnPhone =
      choice.askedOf === "player" &&
      !this.unaware.has(who) &&
      !this.isHidden(choice.stakes?.topic) &&
      !this.isHidden(this.topic);
    const occasion = this.occasionOf(who, "choice", choice.label, isOnPhone);
    return this.on(occasion, () => this.choiceOn(occasion, choice, who));
  }

  flavour(count: number): number {
    return this.flavourOn(this.occasionOf(null, "flavour", String(count), false), count);
  }

  /** The face that lay on the table, if this run has read another. */
  protected shownFace(_: Occasion): number | undefined {
    return undefined;
  }

  private get topic(): Topic | undefined {
    return this.campaign.rulebook.topicOf(this.cause);
  }

  private isHidden(topic: Topic | undefined): boolean {
    return topic !== undefined && this.terms.isHidden(topic);
  }

  /** The check that the GM calls for gives nothing away. One that follows it, or that the clock brings, may. */
  private topicsOf({ who, label, check }: Roll): { about?: Topic; betrays?: Topic } {
    const first = this.firsts.get(who);
    this.firsts.set(who, first ?? label);
    const isCalledFor = first === undefined && this.cause.of === "action";
    const topic = check?.topic ?? this.account;
    const about = topic ?? (label.startsWith(first ?? label) ? this.topic : undefined);
    return {
      about: check?.covert ? undefined : about,
      betrays: topic ?? (isCalledFor ? undefined : this.topic),
    };
  }

  private occasionOf(who: number | null, sort: string, wording: string, isOnPhone: boolean): Occasion {
    const at = this.campaign.now;
    const roughly = `${who}/${at}/${this.cause.id}/${sort}`;
    if (isOnPhone) this.onPhones.next(String(who));
    const onPhone = isOnPhone ? this.onPhones.count(String(who)) : undefined;
    const occasion = { name: this.occasions.next(`${roughly}/${wording}`), roughly, at, onPhone };
    this.reached.set(occasion.name, occasion);
    return occasion;
  }

  private on<Answer>(occasion: Occasion, ask: () => Answer): Answer {
    try {
      return ask();
    } catch (signal) {
      if (!(signal instanceof Unanswered)) throw signal;
      throw new Unanswered(signal.questions.map((question): Asked => ({ ...question, occasion })));
    }
  }
}
