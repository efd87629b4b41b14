import type { Theme } from "../theme.js";

export const drowned: Theme = {
  id: "drowned",
  label: "The drowned ferry house",
  tags: ["drowning"],
  motifs: "Dripping, wet rope, green light and a bell heard through water",
  sites: ["Sallow Ferry", "The Last Crossing", "Eelmarket Stairs", "Low Water House"],
  description:
    "A ferry house on black stilts. The river left this channel years ago, and the place has never dried.",
  entrance: ["Landing", "The planks are slick. A tide mark runs along the wall, well above your heads."],
  rooms: [
    ["Waiting room", "Damp patches on the benches, in the shapes of people sitting close."],
    ["Toll booth", "The cash box has rusted shut on eleven fares, and the list of who paid them."],
    ["Taproom", "Every mug is full to the brim with river. One has a minnow in it."],
    ["Net loft", "The nets hang heavy, as if they had just been hauled. They are empty."],
    ["Bedroom", "One side of the bed is soaked. A dry wool coat is folded on the other."],
    ["Lamp tower", "The ladder is rotten. The great lamp has a wick, but no oil."],
    [
      "Boat shed",
      "A skiff floats at its mooring, four feet above the dry floor. It holds a can of lamp oil.",
    ],
    ["Eel traps", "Wicker tunnels big enough to crawl into. They are not made for crawling out."],
    [
      "Chain house",
      "The ferry chain is taut, and humming. The winch kicks back hard enough to break an arm.",
    ],
    ["Sluice", "The gate holds back a wall of water that is not there on the other side."],
  ],
  depths: [
    "Sunken ferry",
    "It lies tilted in the mud. The air aboard is thick and cold, and hair floats in it.",
  ],
  omens: [
    "A drip lands on the back of your hand. It came from the floor.",
    "Ripples of green light slide across the ceiling. The long shadow of a hull passes over, and is gone.",
    "Your ears pop. For a few breaths, every voice sounds far above you.",
    "Wet footprints cross the boards toward you, stop toe to toe with yours, and spread into a puddle.",
    "A bell rings once, a long way down. You feel it through the soles of your feet.",
    "Somebody speaks, and the words leave their mouth as a string of silver bubbles.",
    "The whole room leans, as a boat does when someone heavy climbs in.",
    "There is a knot in your bootlace that you do not know how to tie. It is wet, and very neat.",
    [
      "You cough, and find a thread of waterweed on your tongue. It takes a long time to pull out.",
      "body-horror",
    ],
    "Each of your pockets holds a smooth river stone. Put them down, and you will find them there again.",
  ],
  stories: [
    {
      names: ["Ferryman Osk", "Old Tolliver", "Bram Halfpenny"],
      tether:
        "He took eleven fares on a night of flood, knowing better. He was paid for a crossing, and he has not made it.",
      rite: "Take up the fares, haul the ferry the last of its way, and give each passenger their money back.",
      errands: [
        {
          at: "Toll booth",
          task: "Break open the cash box, and take the eleven fares",
          hint: "Coins clink into a box, one at a time. At the eleventh, a man's voice says, “No more. I shouldn't even take these.”",
        },
        {
          at: "Chain house",
          task: "Wind in the last ten yards of chain",
          hint: "Your palms burn, and come away red with rust. “Ten yards,” somebody pants. “It was only ten more yards.”",
        },
        {
          at: "Sunken ferry",
          task: "Lay a fare on each of the eleven seats",
          hint: "A row of dripping strangers stands along the wall. They do not look angry. Each is holding out a hand, palm up.",
        },
      ],
      departs:
        "A stooped man stands at the rail, wringing out his cap. “Far bank,” he calls. “Mind the step.” He hands eleven people ashore whom you cannot see, and then, looking surprised, somebody hands him.",
      fights:
        "The mud heaves, and he comes up out of it, wound in chain to the neck. “Eleven empty seats,” he says, and starts counting you.",
    },
    {
      names: ["Widow Marl", "Netta Greave", "Ysolde of the Stairs"],
      tether:
        "She fell asleep and let the lamp go out, on the one night that her husband crossed late. She waded in to look for him, and is looking still.",
      rite: "Light the lamp again, and bring her proof that he reached the bank, and grew old waiting for her.",
      errands: [
        {
          at: "Lamp tower",
          task: "Fill the great lamp, and light it",
          hint: "Wet hands cup themselves around your light, shielding it. “Don't let it go out. I only shut my eyes.”",
        },
        {
          at: "Bedroom",
          task: "Find the dry coat, and the forty years of letters in it",
          hint: "For a moment you smell pipe smoke and dry wool. An old man's shadow turns down both sides of a bed.",
        },
        {
          at: "Sunken ferry",
          task: "Read her the last letter",
          hint: "Cold fingers go over your face, feature by feature. “No,” a woman says. “Have you any word of him? Any word at all?”",
        },
      ],
      departs:
        "She listens with the river running out of her sleeves. “He got home,” she says. “The fool, he swam.” She puts on the coat, and it stays dry, and then it is only a coat.",
      fights:
        "“Forty years,” she says, “by a warm fire.” Her hair spreads until it fills the boat, and the river comes back all at once.",
    },
  ],
  adversary:
    "A swollen figure in a standing column of river. It hauls a foe into reach with a wet line, and holds them under the air as if it were water. Fire drives it back a pace. It is weakest on dry ground.",
};
