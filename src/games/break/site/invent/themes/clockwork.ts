import type { Theme } from "../theme.js";

export const clockwork: Theme = {
  id: "clockwork",
  label: "The stopped clockworks",
  tags: [],
  motifs: "Ticking, machine oil, glass eyes and moments that happen twice",
  sites: ["Tallow and Daughters", "The Escapement", "Minute Street Works", "The Tower of Ten Past"],
  description:
    "A manufactory of clocks and mechanical servants. Nothing has been wound for years, and everything is ticking.",
  entrance: [
    "Time office",
    "The punch clock stamps a card for each of you. It says that you left an hour ago.",
  ],
  rooms: [
    ["Showroom", "Mechanical footmen in rows. They are always in the middle of turning to look."],
    ["Canteen", "A dropped cup hangs a foot above the floor. It is a little lower each year."],
    ["Drawing office", "Plans for a heart, in forty drafts. The last is pinned face to the wall."],
    ["Pay desk", "One envelope was never collected. It holds a week's wage, and a notice of retirement."],
    ["Dial room", "Blank faces dry on racks. The paint glows, and is not good to breathe."],
    ["Reject bins", "Heaps of hands that clutch. Somewhere beneath them, a music box is playing."],
    ["Spring store", "Coils as tall as a door, wound tight and held with old string."],
    ["Whistle loft", "The steam whistle's cord has snapped, out over the boiler."],
    ["Assembly line", "It starts when someone steps on it, and tries to improve them."],
    ["Pendulum well", "The only bridge crosses the path of a two-ton bob."],
  ],
  depths: [
    "Great movement",
    "Inside the tower clock. One wheel strains forward, slips back, and strains again.",
  ],
  omens: [
    "A door bangs, and a moth flies past your face. A door bangs, and a moth flies past your face.",
    "The ticking stops. You had not known how much of it there was. One of you is still doing it.",
    "You notice that you are all walking in step, and blinking together.",
    "A tin bird hops up, sings four notes, and says your name in the voice of someone reading a label.",
    "You hear your own party in the room ahead, having the talk that you are about to have.",
    "Something turns three times between your shoulder blades, with a ratcheting sound. You feel much brighter.",
    "Every hand on every dial swings round, and points at the same one of you.",
    "Your candle grows an inch taller, and the spilled wax climbs back up it.",
    [
      "A tray of glass eyes rolls over to watch you. One pair is exactly your color, and has a ticket on it.",
      "eyes",
    ],
    [
      "You scratch your wrist, and a tiny brass screw drops out. You cannot find where it came from.",
      "body-horror",
    ],
  ],
  stories: [
    {
      names: ["Master Ferrule", "Doctor Aurelio Pim", "Old Tallow"],
      tether:
        "He was building a copy of his dead wife, and stopped time in the works so as to finish before he forgot her voice. He has forgotten it anyway.",
      rite: "Find what he could not bear to see, recover her voice, and let the clock go on.",
      errands: [
        {
          at: "Drawing office",
          task: "Turn the last plan over, and read her note on it",
          hint: "Every picture and paper in the room turns its face to the wall. “Not that one,” a man says. “She wrote on that one.”",
        },
        {
          at: "Reject bins",
          task: "Dig out the music box that has her voice",
          hint: "A dozen tin throats say “Come to bed, dear,” each a little differently. “No. No. No. I had it once, and threw it out for being sad.”",
        },
        {
          at: "Great movement",
          task: "Play the box, and pull his screwdriver out of the wheel",
          hint: "Far overhead, a huge bell draws breath to strike, and something jams. “One more minute,” he begs. “Just give me one more minute.”",
        },
      ],
      departs:
        "The box says, “Leave it, dear. It will keep.” A little man with a lens in his eye lifts his head. “So it will,” he says. The clock strikes all the hours that it owes, and by the last he is dust.",
      fights:
        "“That isn't her. That was never her.” Wheels and rods leap from the walls and lock around him. “But you have some very promising parts.”",
    },
    {
      names: ["Forewoman Brack", "Number One Hand", "Punctual Meg"],
      tether:
        "In fifty years she never left before the whistle. She died at her post a minute short of her last, and the whistle broke that day. To her, you are all late.",
      rite: "Collect her wages, sound the end of the shift, and relieve her at her post.",
      errands: [
        {
          at: "Pay desk",
          task: "Sign for her last pay envelope",
          hint: "A few coins slide about in a paper packet. “Not until it's earned,” a woman says. “I'll fetch it when I've finished.”",
        },
        {
          at: "Whistle loft",
          task: "Splice the cord, and blow the whistle",
          hint: "Everything pauses, tools lifted, listening upward. There is a feeble hiss of steam. Someone sighs, and the work goes on.",
        },
        {
          at: "Great movement",
          task: "Take the oil can from her, and hand her the envelope",
          hint: "An oil can is pushed at you, and snatched back. “Are you my relief? No. He'd have said so.”",
        },
      ],
      departs:
        "A square, grey woman wipes her hands, finger by finger. She counts the money. “Third wheel sticks in wet weather,” she tells you. A moment later, far below, you hear the punch clock.",
      fights:
        "She counts the money, and looks at the date. “Eighty years,” she says, “of overtime.” She picks up a wrench as long as a bench.",
    },
  ],
  adversary:
    "A tower of wheels around a pale, busy shape. It acts twice in every second round, and can make a foe repeat their last move. A key turns in its back, and whoever holds that still slows it.",
};
