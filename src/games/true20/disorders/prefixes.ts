import { capitalised, evenTable, loosely } from "../../../engine/index.js";
import type { DisorderId } from "./afflictions.js";

/** What a mania craves or a phobia dreads, by the prefix that names it. */
export const PREFIXES: Readonly<Record<string, string>> = {
  acro: "heights",
  aero: "air",
  agora: "open spaces",
  ailuro: "cats",
  andro: "men",
  anthropo: "people",
  arachno: "spiders",
  astro: "stars",
  auto: "solitude",
  automatono: "effigies",
  automyso: "being dirty",
  aviato: "flying",
  bacterio: "germs",
  ballisto: "bullets",
  baro: "weightlessness",
  batho: "depths",
  biblio: "books",
  blenno: "slime",
  botano: "plants",
  bronto: "thunderstorms",
  bufono: "toads",
  caco: "ugliness",
  ceno: "empty rooms",
  chiono: "snow",
  chronomentro: "clocks",
  claustro: "confined spaces",
  coimetro: "cemeteries",
  coulro: "clowns",
  cyno: "dogs",
  daemono: "demons",
  demo: "crowds",
  dendro: "trees",
  dipso: "drinking",
  entomo: "insects",
  gephyro: "bridges",
  geronto: "old age",
  gyne: "women",
  hamarto: "sin",
  haphe: "being touched",
  helio: "the sun",
  hemato: "bleeding",
  hemo: "blood",
  herpeto: "reptiles",
  hydro: "water",
  iatro: "doctors",
  icthyo: "fish",
  insecto: "bugs",
  ligyro: "loud noises",
  mechano: "machines",
  motor: "automobiles",
  muso: "mice and rats",
  necro: "dead things",
  nelo: "glass",
  nocti: "the night",
  nosocome: "hospitals",
  nycto: "nightfall",
  odonto: "teeth",
  oneiro: "dreams",
  onomato: "a certain word",
  ophidio: "snakes",
  ornitho: "birds",
  osse: "bones",
  pago: "ice",
  pedi: "children",
  phago: "eating",
  phono: "noise",
  pyro: "fire",
  scoto: "darkness",
  somni: "sleep",
  spectro: "mirrors",
  taphe: "being buried alive",
  terato: "monsters",
  thalasso: "the sea",
  thanato: "dying",
  tomo: "surgery",
  urano: "the sky",
  vermi: "worms",
  xantho: "yellow",
  xeno: "strangers",
  xylo: "wood",
  xyro: "razors",
  zoo: "animals",
};

export const PREFIX_TABLE = evenTable(
  "true20.prefixes",
  "Manias and phobias",
  Object.entries(PREFIXES).map(([prefix, subject]) => `${capitalised(prefix)}-: ${subject}`),
);

export function takesPrefix(disorder: DisorderId): boolean {
  return disorder === "phobia" || disorder === "mania";
}

export function prefixFor(subject: string): string | undefined {
  return Object.entries(PREFIXES).find(([, each]) => loosely(each) === loosely(subject))?.[0];
}

/** `Arachnophobia`, `arachno-` and `Spiders` are all `spiders`. What the table lacks stays as it is written. */
export function plainSubject(written: string): string {
  const stem = loosely(written).replace(/(phobia|mania)$/, "");
  return (
    Object.entries(PREFIXES).find(([prefix, subject]) => [prefix, loosely(subject)].includes(stem))?.[1] ??
    written
  );
}
