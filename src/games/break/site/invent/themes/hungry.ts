import type { Theme } from "../theme.js";

export const hungry: Theme = {
  id: "hungry",
  label: "The hungry manor",
  tags: ["starvation"],
  motifs: "Scraping cutlery, the smell of baking, tooth marks and perfect manners",
  sites: ["Plenty Hall", "Marrowby Grange", "Longtable", "The House of Seven Courses"],
  description:
    "A fat, handsome house among bare fields. Every chimney smokes, and the bark is gone from every tree.",
  entrance: ["Front hall", "There is a place card on the salver for each of you, correctly spelled."],
  rooms: [
    ["Drawing room", "The wax fruit has been eaten. So has the corner of the sofa."],
    ["Portrait stair", "Six generations, each fatter than the last. The seventh frame shows only a collar."],
    ["Butler's pantry", "The spoons are worn to slivers. The dinner gong stands here, with its beater."],
    ["Study", "The rent book shows what was taken from each farm. The granary key marks the page."],
    ["Kitchen garden", "Dug over by hand, many times. One turnip was missed, under the cold frame."],
    ["Dumbwaiter", "It is just big enough for a person. Something at the bottom keeps ringing for it."],
    ["Kitchen", "The ranges roar under empty pots. The knives turn to follow whoever is plumpest."],
    ["Game larder", "The hooks are bare, and swing toward you as a compass needle does."],
    ["Granary", "Locked, and full to the roof. Grain swallows a walker as quicksand would."],
    ["Bread oven", "As deep as a tunnel, and still warm. The door is inclined to close."],
  ],
  depths: ["Dining room", "Laid for forty. The plates have been scraped until the pattern is gone."],
  omens: [
    "The smell of new bread comes by, so close and so good that you turn to follow it. It stops at a blank wall.",
    "A stomach growls. It goes on for far too long, and dust sifts from the ceiling.",
    "A napkin has been tucked into your collar.",
    "You check your rations. They are all there, and each has been licked.",
    "A finger and thumb pinch your upper arm, thoughtfully.",
    "In the next room forty people are dining, with no talk at all. You can hear that there is nothing on the forks.",
    "Your belt is loose. You take it in a notch, and find that the hole is already worn.",
    "A covered dish sits in the middle of the floor. Under the cover is a smaller covered dish.",
    "A bite appears in the edge of the door. Then, after some chewing, another.",
    [
      "Mice file out of the wainscot, thin as string, and lie down in a row on a plate.",
      "insects-and-vermin",
      "animal-harm",
    ],
  ],
  stories: [
    {
      names: ["Lord Ambrose Tull", "Squire Gannet", "The Seventh Baronet"],
      tether:
        "He locked up the harvest in a famine, to wait for a better price. His tenants cursed him, and nothing that he owned would feed him again.",
      rite: "Learn what he owes, give the grain away, and serve him something that was never his.",
      errands: [
        {
          at: "Study",
          task: "Strike out every debt in the rent book",
          hint: "A pen scratches. “Hobb's Farm, nine sacks. Widow Lea, four.” With each name the voice grows thinner, and has to swallow.",
        },
        {
          at: "Granary",
          task: "Open the chutes, and let the grain run into the road",
          hint: "Wheat trickles from a keyhole. Outside, for a moment, the road is full of quiet people holding out their aprons.",
        },
        {
          at: "Dining room",
          task: "Give him some of your own food, and ask nothing for it",
          hint: "A ringed hand, all bone, creeps toward your pack and draws back. “I can't take it,” he whispers. “It turns to ash if I take it.”",
        },
      ],
      departs:
        "A vast suit of clothes sits at the head of the table, with very little in it. He chews your crust for a long time. “Is that what it was like?” he says. “Thank you. I couldn't manage another thing.” The clothes fold up.",
      fights:
        "He swallows, and for the first time in a century he tastes it. His eyes go from the plate to your hand, and on up your arm. “More,” he says.",
    },
    {
      names: ["Mrs. Pottle", "Cook Hanna", "Goody Ladle"],
      tether:
        "She fed the household through a siege by saying that she had eaten already. She cannot rest while anyone might want something, and she has never sat down.",
      rite: "Find the last food in the house, cook it yourselves, and wait on her at the family's table.",
      errands: [
        {
          at: "Kitchen garden",
          task: "Dig up the last turnip",
          hint: "There is black earth under your nails. “There was one more,” a woman mutters. “I know I planted one more.”",
        },
        {
          at: "Kitchen",
          task: "Make soup of it, and refuse all her help",
          hint: "A spoon is pressed to your lips, with nothing in it. “Go on, my duck. I had mine while I was cooking.” Her apron goes round her twice.",
        },
        {
          at: "Dining room",
          task: "Seat her at the head of the table, and say that you have all eaten",
          hint: "A chair slides out. Something very tired begins to lower itself. Then a bell rings upstairs, and the chair slides back.",
        },
      ],
      departs:
        "She perches on the edge of the chair, as light as a husk, and asks twice if you are sure. Then she eats every drop. “Wants salt,” she says happily, and the spoon drops into the bowl.",
      fights:
        "She looks at the bowl, and at the forty chairs. “They knew,” she says. “They all knew that I hadn't.” Every knife in the house comes up the stairs.",
    },
  ],
  adversary:
    "All mouth and linen. Its bite takes strength as well as flesh, and it grows with each one. It throws the table service in volleys. Any food that is tossed to it costs it a turn.",
};
