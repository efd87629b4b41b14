import type { Theme } from "../theme.js";

export const forgotten: Theme = {
  id: "forgotten",
  label: "The forgotten library",
  tags: [],
  motifs: "Wet ink, turning pages, missing words and a finger laid on the lips",
  sites: ["The Athenaeum", "Foxed Hall", "The Closed Stacks", "Saint Errata's"],
  description:
    "A library that is on no map of the town. People who live next door will tell you that it is a wall.",
  entrance: ["Issue desk", "The visitors' book has your names in it. They are already fading."],
  rooms: [
    ["Reading room", "Green lamps, and a book open at every place. All are at the same blank page."],
    ["Catalogue", "Ten thousand drawers. One card has been scraped clean, but the pen dented it."],
    ["Returns", "A chute, a mountain of books, and one empty box marked with a shelf number."],
    ["Copying room", "A desk behind a curtain, worn by one pair of elbows. The drafts are under its lid."],
    [
      "Founder's bust",
      "A marble scholar with a smug look. The plinth is hollow, and something is wedged in it.",
    ],
    ["Map room", "The floor is a chart of the sea, and in places it is deep."],
    ["Bindery", "Needles, presses and a guillotine, all eager. The gold leaf is kept here."],
    ["Rolling stacks", "Iron shelves on rails. They close on anyone who speaks."],
    ["High ladders", "The shelves go up beyond the light. So do the ladders, most of the way."],
    ["Chained books", "There is a reason for the chains, and some of them are long."],
  ],
  depths: [
    "Rotunda",
    "Pages wheel under the dome like starlings. A lectern stands beneath, beside one gap in the shelves.",
  ],
  omens: [
    "A cold finger is laid across your lips. It tastes of ink.",
    "You reach for a common word, the thing with hinges that you walk through, and it has been taken out.",
    "A book falls open at your feet. The last line on the page is, “A book falls open at your feet.”",
    "Someone is reading over your shoulder. You have nothing to read, but you feel them reach the bottom, and wait.",
    "A small number has appeared above your friend's head. There is a note about them on the floor, too tiny to make out.",
    "All the print slides off a page, crosses the table in single file, and hides.",
    "The corner of your ear is folded down, gently, to keep a place.",
    "You make a remark. A red pencil, somewhere, crosses it out, and nobody can recall what it was.",
    "Along the shelf, each spine bears the name of someone you know. Some of the books are very thin.",
    [
      "Lines of fine script rise under the skin of your arm. You have read as far as “and never saw” when they sink.",
      "body-horror",
    ],
  ],
  stories: [
    {
      names: ["Anon", "The Copyist", "Another Hand"],
      tether:
        "She wrote the great book for which the founder is famous. He scraped her name from every record, so well that she has lost it herself.",
      rite: "Recover her name, letter it on the book, and read out the title page.",
      errands: [
        {
          at: "Catalogue",
          task: "Take a rubbing of the scraped card, to learn her true name",
          hint: "Little drawers slide out and in, by the hundred. “It began with a tall letter,” a woman says. “I pressed so hard when I wrote it.”",
        },
        {
          at: "Bindery",
          task: "Stamp her name in gold on the great book",
          hint: "Flecks of gold drift down, and settle on the spine of a book in a neat, empty oblong. They wait there, and fall off.",
        },
        {
          at: "Rotunda",
          task: "Read the title page aloud from the lectern",
          hint: "A man's rich voice reads out a title, and then the word “by”. Every book in the room screams over what comes next.",
        },
      ],
      departs:
        "The pages come down, and make a small woman with a stained cuff. “Say it again,” she asks, and you do. “Yes. That's who.” She signs the air, with a flourish, and the ink dries.",
      fights:
        "“Mine,” say the pages, and settle into a shape twelve feet tall. “And now I shall want names for the sequel. Yours will do.”",
    },
    {
      names: ["Librarian Thrupp", "Keeper Quarto", "Mr. Finis"],
      tether:
        "He swore not to go home until every book was back. One never came. He has decided that whoever walks in must have it.",
      rite: "Trace the last loan, find the book, and shelve it in front of him.",
      errands: [
        {
          at: "Returns",
          task: "Find the slip for the one book still out",
          hint: "A date stamp thumps on the back of your hand. The date is ninety years gone, and under it is written, “See Returns.”",
        },
        {
          at: "Founder's bust",
          task: "Work the book out of the plinth, where he himself wedged it",
          hint: "Something made of marble rocks on an uneven base. “That wants a wedge,” a man murmurs. “This will do, just for tonight.”",
        },
        {
          at: "Rotunda",
          task: "Shelve the book, and pay a coin toward the fine",
          hint: "A finger runs along a shelf, tick, tick, tick, and drops into a gap. It goes back to the start. You have a sudden feeling of owing money.",
        },
      ],
      departs:
        "A long, dusty man reads the slip, and finds his own signature. He turns faintly pink. “In the circumstances,” he says, “we might waive it.” He takes his hat from a peg, and puts out the lamps as he goes.",
      fights:
        "He reads the slip, and eats it. “The library,” he whispers, “does not make mistakes.” All around the dome, the shelves lean in.",
    },
  ],
  adversary:
    "A whirl of pages with spectacles in it. It cuts at a distance, silences a spell or a shout, and can strike out one thing that a foe knows until the fight ends. Water makes it slow and heavy.",
};
