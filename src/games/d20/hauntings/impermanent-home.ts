import {
  counted,
  defineAction,
  defineEvent,
  type Place,
  placeTimer,
  refuse,
  type StoredKind,
  WEEK,
} from "../../../engine/index.js";
import {
  change,
  embodied,
  exposed,
  hauntNamed,
  hauntsAs,
  takeForm,
  unlessAnyPresence,
  whichPresence,
  withdrew,
} from "./presence.js";

const appeared = defineEvent<{ presence: string; host?: string; minutes: number; left: number }>({
  id: "d20.presence.appeared",
  tone: "harm",
  say: ({ presence, host, minutes, left }, place) =>
    `${presence} takes form ${host ? `beside ${host}` : `in ${place}`}, for up to ${counted(minutes, "minute")}. It has ${counted(left, "appearance")} left this week.`,
});

export const weekOfAppearances = placeTimer<{ presence: string }>({
  id: "d20.presence.week",
  phase: "ends",
  fire: (place, { presence }) => change(place, presence, { appearances: 0 }),
});

export function startWeek(place: Place, presence: string): void {
  if (!place.timer(weekOfAppearances, { presence })) place.start(weekOfAppearances, { presence }, WEEK);
}

export const appear = defineAction({
  id: "presence.appear",
  label: "A presence takes form",
  help: "For a minute a Hit Die, as many times a week as it has Hit Dice.",
  unavailable: unlessAnyPresence,
  inputs: { presence: whichPresence },
  rule(campaign, input) {
    const { place, presence } = hauntNamed(campaign, input.presence);
    const { name, hd, host, appearances } = presence;
    if (!hauntsAs(presence, "impermanent-home")) refuse(`${name} haunts only as a poltergeist.`);
    if (place.timer(embodied, { presence: name })) refuse(`${name} has already taken form.`);
    if (appearances >= hd) refuse(`${name} has used this week's ${counted(hd, "appearance")}.`);
    change(place, name, { appearances: appearances + 1 });
    startWeek(place, name);
    takeForm(place, presence);
    place.record(appeared, { presence: name, host, minutes: hd, left: hd - appearances - 1 });
  },
});

export const withdraw = defineAction({
  id: "presence.withdraw",
  label: "A presence withdraws",
  help: "It gives up its body, as a move action.",
  unavailable: unlessAnyPresence,
  inputs: { presence: whichPresence },
  rule(campaign, input) {
    const { place, presence } = hauntNamed(campaign, input.presence);
    const which = { presence: presence.name };
    if (place.timer(exposed, which)) refuse(`The exorcism holds ${presence.name} in its body.`);
    if (!place.timer(embodied, which)) refuse(`${presence.name} has no body to give up.`);
    place.stop(embodied, (data) => data.presence === presence.name);
    place.record(withdrew, which);
  },
});

export const impermanentHomeKinds: readonly StoredKind[] = [appeared, weekOfAppearances];
