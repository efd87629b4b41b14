import {
  character,
  characterAction,
  choice,
  defineAction,
  defineEvent,
  MONTH,
  number,
  optional,
  refuse,
} from "../../../engine/index.js";
import { DISORDER_TOPIC } from "./afflictions.js";
import { disordersOf, inCare } from "./cures.js";
import { DISORDER_OPTIONS, DISORDERS } from "./table.js";

export const careChanged = defineEvent<{ care: "personal" | "sanitarium" | null }>({
  id: "true20.careChanged",
  topic: DISORDER_TOPIC,
  say: ({ care }, name) =>
    care
      ? `${name} ${care === "personal" ? "begins psychiatric care" : "is committed to a sanitarium"}.`
      : `${name} leaves care.`,
});

export const careActions = [
  defineAction({
    id: "disorder.treat",
    label: "Begin care",
    help: "After a month, a Will save of 15 cures one disorder. Care goes on until none is left.",
    group: "Recover",
    inputs: {
      who: character({ label: "Who" }),
      care: choice({
        label: "Care",
        initial: "personal",
        options: [
          { id: "personal", label: "Personal care", help: "A save each quiet month." },
          {
            id: "sanitarium",
            label: "A sanitarium before 1950",
            help: "After the first month, a save each fortnight, at a penalty.",
          },
        ],
      }),
      disorder: optional(
        choice({
          label: "Treat first",
          help: "A weakened mind always comes before it.",
          options: DISORDER_OPTIONS,
        }),
      ),
      penalty: number({ label: "A sanitarium's penalty", initial: 3, min: 1, max: 5 }),
      psychiatrist: optional(character({ label: "Psychiatrist", help: "Rolls to Aid each save." })),
      psychiatristBonus: optional(number({ label: "Or a doctor's skill bonus", min: -5, max: 50 })),
    },
    rule(_, { who, care, disorder = null, penalty, psychiatrist: doctor, psychiatristBonus: bonus }) {
      const held = disordersOf(who);
      if (!who.inPlay) refuse(`${who.name} is out of play (${who.status}).`);
      if (!held.length) refuse(`${who.name} has no disorder to treat.`);
      if (disorder && !held.includes(disorder))
        refuse(`${who.name} does not have ${DISORDERS[disorder].title.toLowerCase()}.`);
      if (doctor === who) refuse("Nobody can be their own psychiatrist.");
      const psychiatrist = doctor ? { id: doctor.id } : bonus === undefined ? null : { bonus };
      who.stop(inCare);
      who.start(inCare, { neglect: care === "sanitarium" ? penalty : null, disorder, psychiatrist }, MONTH);
      who.record(careChanged, { care });
    },
  }),
  characterAction({
    id: "disorder.discharge",
    label: "End care",
    help: "The patient leaves, and the time toward the next save is lost.",
    inputs: {},
    rule(patient) {
      if (!patient.timers(inCare).length) refuse(`${patient.name} is not in care.`);
      patient.stop(inCare);
      patient.record(careChanged, { care: null });
    },
  }),
];
