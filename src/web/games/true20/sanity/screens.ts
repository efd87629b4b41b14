import type { Screens } from "../../screens.js";
import { CorruptActForm } from "./CorruptActForm.js";
import { DisorderForm } from "./DisorderForm.js";
import { SanityForm } from "./SanityForm.js";
import { TemptForm } from "./TemptForm.js";
import "./sanity.css";

export const sanityScreens: Screens = {
  forms: {
    "sanity.save": SanityForm,
    "disorder.take": DisorderForm,
    "disorder.give": DisorderForm,
    "corruption.act": CorruptActForm,
    "corruption.tempt": TemptForm,
  },
};
