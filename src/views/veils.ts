import type { Campaign } from "../engine/campaign.js";
import { notes } from "../engine/card.js";
import type { GameEvent } from "../engine/events.js";
import { isRecord } from "../engine/json.js";
import { boundaries, contents } from "../games/common/boundaries.js";

export const VEILED = { title: "Behind a veil", text: "It happens off stage. Your GM has the details." };

/** Keeps from players' screens the words of what the table has veiled. The numbers stay. */
export class Veils {
  private readonly titles: readonly string[];

  constructor(private readonly campaign: Campaign) {
    const { veils } = campaign.get(boundaries);
    this.titles = (veils.length ? campaign.gather(contents, campaign) : [])
      .filter(({ tags }) => tags.some((tag) => veils.includes(tag)))
      .map(({ title }) => title.toLowerCase());
  }

  /** It goes by name, so that a veil drawn today also covers what was written yesterday. */
  covers(words: string): boolean {
    return this.titles.some((title) => words.toLowerCase().includes(title));
  }

  /** An event's sentence, or its outline. What the GM says aloud is the GM's to veil. */
  outline(sentence: string, { kind, who, name }: GameEvent): string {
    const { tone, topic, depicts } = this.campaign.rulebook.eventKind(kind);
    if (!this.titles.length || tone === "aloud") return sentence;
    const character = depicts && this.campaign.characters.find(({ id }) => id === who);
    const borne = character
      ? this.campaign.gather(notes, character).filter((note) => note.topic === topic)
      : [];
    const isCovered = [sentence, ...borne.map(({ title }) => title)].some((words) => this.covers(words));
    return isCovered ? `Something befalls ${name || "the party"}, off stage.` : sentence;
  }

  /** A card's stats or pictures, without any covered name. */
  over<Shown>(shown: Shown): Shown {
    if (!this.titles.length) return shown;
    if (typeof shown === "string") return (this.covers(shown) ? VEILED.title : shown) as Shown;
    if (Array.isArray(shown)) return shown.map((each) => this.over(each)) as Shown;
    if (!isRecord(shown)) return shown;
    return Object.fromEntries(Object.entries(shown).map(([key, each]) => [key, this.over(each)])) as Shown;
  }
}
