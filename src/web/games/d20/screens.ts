import type { Screens } from "../screens.js";
import { CleanseForm } from "./forms/CleanseForm.js";
import { DreadForm } from "./forms/DreadForm.js";
import { FearForm } from "./forms/FearForm.js";
import { CreatureForm, HazardForm, SurroundingsForm } from "./forms/MeetingForms.js";
import { TaintForm } from "./forms/TaintForm.js";
import { EncounterBar } from "./stage/EncounterBar.js";
import { TaintedGround } from "./stage/TaintedGround.js";

export const d20Screens: Screens = {
  places: { "d20.taintedPlaces": TaintedGround },
  panels: { "d20.encounter": EncounterBar },
  personal: [
    "health.damage",
    "health.heal",
    "health.drain",
    "health.kill",
    "health.raise",
    "condition.add",
    "taint.cleanse",
    "taint.touch",
    "phobia.add",
  ],
  remembers: {
    "dread.save": ["kind", "onFail", "onSave", "horror", "danger", "for"],
    "fear.inflict": ["source", "level", "dc", "for", "shakenOnSave"],
    "taint.gain": ["track", "amount", "dc", "onSave"],
  },
  forms: {
    "taint.gain": TaintForm,
    "taint.touch": TaintForm,
    "taint.cleanse": CleanseForm,
    "dread.save": DreadForm,
    "fear.inflict": FearForm,
    "phobia.creature": CreatureForm,
    "phobia.surroundings": SurroundingsForm,
    "phobia.hazard": HazardForm,
  },
};
