import type { Theme } from "../theme.js";

export const overgrown: Theme = {
  id: "overgrown",
  label: "The overgrown orchard",
  tags: ["insects-and-vermin"],
  motifs: "Humming, windfalls, warm wax and a late summer that will not end",
  sites: ["Sweetings", "Drowsy Acre", "The Walled Summer", "Honeyfall Farm"],
  description:
    "A walled orchard where it is always the last hot day of the year. The fruit falls, and falls, and the boughs are never bare.",
  entrance: ["Wicket gate", "Bindweed has tied it shut. It ties it again behind you."],
  rooms: [
    ["Long walk", "Pear trees trained flat to the wall, with their arms out. There is one gap, your size."],
    ["Sundial", "Its shadow has been gummed in place with wax, at four o'clock."],
    ["Cottage", "Honey runs down the stairs. A black mourning ribbon is in the dresser, with the door key."],
    ["Wedding bower", "Tables laid for a feast, under forty years of roses. A ring is baked into the cake."],
    ["Potting shed", "The gloves have taken root. A good sharp axe hangs behind the door."],
    ["Scarecrow field", "There are more of them than so small a field could need."],
    ["Glasshouse", "The vine has lifted the roof off, and holds the panes overhead like knives."],
    ["Cider press", "The fumes alone can drop a grown man. The screw turns by itself."],
    ["Bramble maze", "The paths close at about the pace of a walk. A torn veil hangs at the center."],
    ["Hives", "Nine straw skeps, each grown as big as a haystack. The guards are the size of plums."],
  ],
  depths: ["Mother tree", "Hollow, and hung with comb. Seen from one side, the trunk is someone standing."],
  omens: [
    "An apple drops, rolls to your foot, and turns to show you its best side. It is as warm as a cheek.",
    "The humming falls away to one low note. It is the sound of somebody thinking what to say.",
    "You have stood still for only a moment, and a tendril has gone twice around your ankle.",
    "Bees settle on the air in front of you, in the shape of a face. It mouths something, and scatters.",
    "Blossom opens all along a bough, browns, swells, ripens and rots, in the time that it takes to yawn.",
    "Every flower turns away from the sun, and toward you.",
    "Your lips are sticky. Someone has been feeding you honey.",
    "Under the turf, something long turns over in its sleep, and all the trees sway.",
    [
      "There is a tickle deep in your ear. A bee walks out, looks at you, and flies off to report.",
      "body-horror",
    ],
    "A ladder stands against nothing. High up, out of sight, someone is picking, and the rungs creak.",
  ],
  stories: [
    {
      names: ["Gammer Skep", "Widow Thyme", "Old Mother Comb"],
      tether:
        "Bees must be told when their keeper dies. She lived alone, and nobody told them, so they have kept her going ever since.",
      rite: "Put the hives in mourning, knock on each with her door key, and tell the queen.",
      errands: [
        {
          at: "Cottage",
          task: "Fetch the black ribbon and the door key",
          hint: "A drawer rattles, somewhere indoors. “I put it by specially,” an old woman frets. “A yard of good black. Did nobody look?”",
        },
        {
          at: "Hives",
          task: "Tie ribbon on each hive, and knock three times with the key",
          hint: "Iron taps on straw, three times. A far voice sings, “Bees, bees, put down your gold,” and cannot remember the rest.",
        },
        {
          at: "Mother tree",
          task: "Tell the queen, kindly, that her keeper is dead",
          hint: "A veiled figure goes by, carried an inch above the grass by a great many wings. “They mean well,” she whispers. “They don't know.”",
        },
      ],
      departs:
        "The humming stops. Bee by bee, they let go of her, and lay the hat and veil on the grass. “There's my good girls,” says nobody. A cold wind gets up, and the first leaf turns.",
      fights:
        "The humming climbs to a shriek. They do not believe you. The old woman's arms jerk up, and she comes out of the tree on ten thousand wings.",
    },
    {
      names: ["Linnet Ashby", "The August Bride", "Rosamund Late"],
      tether:
        "She fled her own wedding, hid in the hollow tree, and wished that the evening would never come. It has not. She thinks that they are all still looking for her.",
      rite: "Gather what bound her to the match, and tell her that the wedding is off.",
      errands: [
        {
          at: "Wedding bower",
          task: "Cut the ring out of the cake",
          hint: "Something tightens around your third finger until it throbs. You taste icing, and under the icing, gold.",
        },
        {
          at: "Bramble maze",
          task: "Free her veil from the thorns",
          hint: "Someone runs past, sobbing for breath. There is a long rip of lace, and your own head is tugged back.",
        },
        {
          at: "Mother tree",
          task: "Bury ring and veil, and call out that everyone has gone home",
          hint: "An eye looks out of a knothole. “Have they gone?” she whispers. “I'm not coming out until they've gone.”",
        },
      ],
      departs:
        "The bark parts, and a young woman steps out with moss in her hair. “Really? I don't have to?” She kicks off her shoes and walks away through the gate, and behind her the sun goes down at last.",
      fights:
        "“That is just what he would tell you to say.” The tree pulls up its roots, one after another, like someone lifting her skirts to run.",
    },
  ],
  adversary:
    "Bark and honeycomb in the shape of a woman. Roots hold her foes while the swarm goes for their faces, and spilled honey makes the ground slow. Smoke quiets the swarm for a round.",
};
