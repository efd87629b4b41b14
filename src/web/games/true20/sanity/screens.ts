import type { Screens } from "../../screens.js";
import { CorruptActForm } from "./CorruptActForm.js";
import { DisorderForm } from "./DisorderForm.js";
import { SanityForm } from "./SanityForm.js";
import { TemptForm } from "./TemptForm.js";
import "./sanity.css";

export const sanityScreens: Screens = {
  personal: [
    "conviction.spend",
    "conviction.virtue",
    "conviction.vice",
    "ability.damage",
    "sanity.rally",
    "sanity.restore",
    "disorder.take",
    "disorder.give",
    "corruption.act",
    "corruption.tempt",
    "corruption.gain",
    "corruption.redeem",
    "corruption.embrace",
    "corruption.restore",
    "grace.lose",
    "grace.regain",
    "gear.buy",
    "salt.load",
  ],
  remembers: { "sanity.save": ["kind", "level", "difficulty", "shock", "creature"] },
  forms: {
    "sanity.save": SanityForm,
    "disorder.take": DisorderForm,
    "disorder.give": DisorderForm,
    "corruption.act": CorruptActForm,
    "corruption.tempt": TemptForm,
  },
};
