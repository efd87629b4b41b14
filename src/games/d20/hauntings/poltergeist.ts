import {
  choice,
  counted,
  defineAction,
  defineEvent,
  flag,
  listed,
  loosely,
  optional,
  refuse,
  type StoredKind,
  text,
  titleOf,
} from "../../../engine/index.js";
import {
  change,
  hauntNamed,
  hauntsAs,
  largestAnimated,
  OBJECT_CR,
  SIZES,
  unlessAnyPresence,
  whichPresence,
} from "./presence.js";

const moved = defineEvent<{ presence: string; object: string; cr?: number }>({
  id: "d20.presence.moved",
  say: ({ presence, object, cr }) =>
    cr === undefined
      ? `${presence} sets ${object} moving, no faster than it could move itself.`
      : `${presence} brings ${object} to life, as an animated object of CR ${cr < 1 ? "1/2" : cr}.`,
});

const settled = defineEvent<{ presence: string; objects: readonly string[] }>({
  id: "d20.presence.settled",
  say: ({ presence, objects }) => `${presence} lets go of ${listed(objects)}.`,
});

export const move = defineAction({
  id: "presence.move",
  label: "A poltergeist moves something",
  help: "Any poltergeist can work a thing's moving parts. A strong one can animate a thing that has none.",
  unavailable: unlessAnyPresence,
  inputs: {
    presence: whichPresence,
    object: optional(
      text({ label: "Object", help: "Such as “the clock”. Left out, the one that it haunts." }),
    ),
    movingParts: flag({ label: "It has moving parts", initial: true }),
    size: choice({ label: "Size, if it has none", options: SIZES, initial: "medium" }),
  },
  rule(campaign, input) {
    const { place, presence } = hauntNamed(campaign, input.presence);
    const { name, hd, host, moving } = presence;
    if (!hauntsAs(presence, "poltergeist")) refuse(`${name} haunts only by taking form.`);
    const object = input.object ?? host ?? refuse("Say which object.");
    if (host && loosely(object) !== loosely(host)) refuse(`${name} can move only ${host}.`);
    if (moving.some((each) => loosely(each) === loosely(object)))
      refuse(`${name} is already moving ${object}.`);
    if (moving.length >= hd) refuse(`${name} can move only ${counted(hd, "object")} at a time.`);
    const cr = input.movingParts ? undefined : OBJECT_CR[host ? presence.size : input.size];
    if (cr !== undefined) {
      const largest = largestAnimated(presence);
      if (!largest) refuse("Animating an object with no moving parts takes 10 Hit Dice and Charisma 17.");
      if (cr > OBJECT_CR[largest]) refuse(`${name} can animate nothing bigger than ${titleOf(largest)}.`);
    }
    change(place, name, { moving: [...moving, object].sort() });
    place.record(moved, { presence: name, object, cr });
  },
});

export const settle = defineAction({
  id: "presence.settle",
  label: "A poltergeist lets go",
  help: "Everything that it was moving falls still.",
  unavailable: unlessAnyPresence,
  inputs: { presence: whichPresence },
  rule(campaign, input) {
    const { place, presence } = hauntNamed(campaign, input.presence);
    if (!presence.moving.length) refuse(`${presence.name} is moving nothing.`);
    change(place, presence.name, { moving: [] });
    place.record(settled, { presence: presence.name, objects: presence.moving });
  },
});

export const poltergeistKinds: readonly StoredKind[] = [moved, settled];
