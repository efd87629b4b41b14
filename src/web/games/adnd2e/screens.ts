import type { Screens } from "../screens.js";
import { ChangeForm } from "./forms/ChangeForm.js";
import { ActsForm, AfflictForm, PowersCheckForm } from "./forms/CheckForms.js";
import { FateForm } from "./forms/FateForm.js";
import { AtonementForm, MiracleForm, RepentanceForm } from "./forms/RedemptionForms.js";

export const ravenloftScreens: Screens = {
  personal: ["health.damage", "health.heal"],
  forms: {
    "powers.check": PowersCheckForm,
    "powers.afflict": AfflictForm,
    "powers.act.add": ActsForm,
    "powers.change": ChangeForm,
    "powers.fate": FateForm,
    "powers.repent": RepentanceForm,
    "powers.quest": RepentanceForm,
    "powers.atone": AtonementForm,
    "powers.wish": MiracleForm,
    "powers.blessing": MiracleForm,
  },
};
