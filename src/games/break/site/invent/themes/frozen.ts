import type { Theme } from "../theme.js";

export const frozen: Theme = {
  id: "frozen",
  label: "The frozen hospice",
  tags: [],
  motifs: "Frost ferns, knocking, muffled bells and a great wish to lie down",
  sites: ["Saint Orrin's Rest", "The House at Wolf Gap", "Highmercy", "Ninth Cairn"],
  description:
    "A travelers' refuge at the top of the pass. Snow lies in every room, and none of the windows is broken.",
  entrance: [
    "Porch",
    "The words over the door promise that it is never shut. Someone has tried to chisel them off.",
  ],
  rooms: [
    ["Boot room", "Twelve pegs, and eleven pairs of snowshoes."],
    ["Refectory", "The soup froze as it was being poured, and holds the ladle up."],
    ["Kennels", "Six stalls. Five have collars hung on them, and a brass whistle hangs on the sixth."],
    ["Guest hall", "Each bed has a long drift in it, with the blanket drawn up. They are only snow."],
    [
      "Prior's cell",
      "The register lies open. One night's page has been cut out, and hidden in the mattress.",
    ],
    ["Chapel", "Icicles hang over the pews like organ pipes. A loud word would bring them down."],
    ["Wood store", "Stacked to the rafters, enough for three winters. The stack is ready to fall."],
    ["Belfry", "The storm bell is wrapped in blankets. The steps are sheer ice."],
    [
      "Cold cellar",
      "Here the winter's dead waited for the thaw. The door swings shut, and has no handle inside.",
    ],
    ["Cornice", "A lip of snow over a very long drop. A rescue sledge is stuck near the edge."],
  ],
  depths: [
    "North door",
    "Barred with a whole tree trunk. Outside, a drift leans against it, about as high as a person kneeling.",
  ],
  omens: [
    "Frost spreads over the wall in ferns and feathers, leaving one patch bare. It is the shape of a hand.",
    "Your last few words hang in the air as ice, then drop, and break.",
    "Three slow knocks. They come from whichever door is behind you.",
    "All at once you are wonderfully warm, and the floor looks as soft as a bed. It passes.",
    "Snow is falling on one member of the party, and on nobody else.",
    "You look back at your tracks. They are already old, and half filled in.",
    "The flame of your light stands quite still. When you tap it, it rings.",
    "The wind drops. In the hush, somebody's teeth are chattering, and it is none of you.",
    "Through the window you see a line of travelers toiling up the pass. There are as many as you, and they wear your clothes.",
    ["Your fingertips turn black and hard as you watch. You blink, and they are only cold.", "body-horror"],
  ],
  stories: [
    {
      names: ["Prior Anselm Voss", "Brother Hask", "Father Winterbourne"],
      tether:
        "Afraid that the firewood would not last, he barred the door for one night, and muffled the bell. Someone knocked until dawn.",
      rite: "Learn who was left outside, be generous with the wood, and welcome her in by name.",
      errands: [
        {
          at: "Prior's cell",
          task: "Find the page that was cut from the register",
          hint: "A small knife goes through paper. Straw rustles. “Nobody came,” an old man says, trying it out. “Nobody came that night.”",
        },
        {
          at: "Wood store",
          task: "Build a fire far bigger than is needed",
          hint: "Someone is counting logs, in the thousands. He reaches the end, whispers, “Not enough,” and begins again.",
        },
        {
          at: "North door",
          task: "Lift the bar, and call the traveler in by name",
          hint: "A thin monk stands with his back against the wall and his hands over his ears. He is looking north, and flinching in threes.",
        },
      ],
      departs:
        "Snow blows in, and stamps its feet on the mat. A thin monk goes to meet it with a blanket. “You must be frozen,” he says. “I am so sorry. I heard you the first time.” Everywhere, the ice begins to drip.",
      fights:
        "“Shut that door!” He unfolds from the corner, nine feet of blue ice and sackcloth. “You are letting out the heat!”",
    },
    {
      names: ["Bellwether", "Good Old Tansy", "The Sixth Dog"],
      tether:
        "She was the best rescue dog on the pass, and was sent out for a traveler who had already turned back. Nobody called her in. She will keep anyone she finds.",
      rite: "Give her someone to rescue, and then whistle her home.",
      errands: [
        {
          at: "Kennels",
          task: "Take the brass whistle from the sixth stall",
          hint: "Something big stops beside you and holds its breath, listening. You have the feeling of two ears, pricked for one high note.",
        },
        {
          at: "Cornice",
          task: "Lie down in the snow, and let her drag you to safety",
          hint: "Teeth close gently on your sleeve and tug. When it is clear that you can stand by yourself, there is a disappointed whine.",
        },
        {
          at: "North door",
          task: "Open the door, whistle, and tell her that she did well",
          hint: "Claws scrape at a door on the north side, and stop. Paws circle, and plod away into the storm again. Not yet.",
        },
      ],
      departs:
        "She comes in out of the white, as big as a pony, and shakes off sixty winters. She leans her whole weight on your legs. Then she turns around three times, lies down with a groan, and is a patch of melting snow.",
      fights:
        "She fills the doorway, with the blizzard for a coat. She has found you at last, and she means to bury you somewhere safe.",
    },
  ],
  adversary:
    "A hulk of packed snow around old bones. Its breath slows, and a second breath brings sleep. It vanishes into any drift and comes out of another. A good blaze keeps it from mending itself.",
};
