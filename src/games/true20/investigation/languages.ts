import {
  type Character,
  capitalised,
  defineAction,
  defineEvent,
  listed,
  loosely,
  type Note,
  OWN_SHEET,
  text,
} from "../../../engine/index.js";
import { builtFrom } from "../builder/built.js";
import { basicLanguage, costOf, DEAD_LANGUAGES, type Language } from "../builder/languages.js";
import { hero } from "../hero/hero.js";

const WRITTEN_ONLY = ["hieroglyphics", "incantic"];

/** A hero who was typed in has them as skills, such as "Language (Latin) 2". */
function languagesOf(character: Character): readonly Language[] {
  const built = builtFrom(character);
  if (built) return built.languages;
  return Object.entries(character.get(hero).skills).flatMap(([skill, ranks]) => {
    const [, name] = /^languages?-(.+)$/.exec(skill) ?? [];
    if (!name) return [];
    const basic = basicLanguage(name.split("-").map(capitalised).join(" "));
    return ranks < costOf(basic) ? [] : [{ ...basic, expert: ranks > costOf(basic) }];
  });
}

function commandOf({ name, expert }: Language): string {
  const level = expert ? "expert" : "basic";
  return WRITTEN_ONLY.includes(loosely(name)) ? `${level}, written only` : level;
}

export function languageNotes(character: Character): Note[] {
  const known = languagesOf(character).map((language) => `${language.name} (${commandOf(language)})`);
  if (!known.length) return [];
  const text = `${listed(known)}. Basic is fluent, with an accent. An expert can pass for a local.`;
  return [{ title: "Languages", text, topic: OWN_SHEET }];
}

export const understood = defineEvent<{ language: string; by: readonly string[] }>({
  id: "true20.languageMet",
  say: ({ language, by }) => `${language} is known to ${by.length ? listed(by) : "nobody in the party"}.`,
});

export const whoKnows = defineAction({
  id: "language.ask",
  label: "Ask who knows a language",
  help: "Says who can read or follow it, and how well. There is no roll.",
  group: "Investigate",
  aside: true,
  inputs: {
    language: text({
      label: "Language",
      suggestions: ({ party }) => [
        ...new Set([...party.flatMap(languagesOf).map(({ name }) => name), ...DEAD_LANGUAGES]),
      ],
    }),
  },
  rule(campaign, { language }) {
    const by = campaign.party.flatMap((each) =>
      languagesOf(each)
        .filter(({ name }) => loosely(name) === loosely(language))
        .map((known) => `${each.name} (${commandOf(known)})`),
    );
    campaign.record(understood, { language, by });
  },
});
