import type { Theme } from "../theme.js";

export const burned: Theme = {
  id: "burned",
  label: "The burned playhouse",
  tags: ["fire"],
  motifs: "Warm ash, greasepaint, limelight and applause from empty seats",
  sites: ["The Halcyon", "The Gilded Moth", "Pennywhistle Hall", "The Old Comedy"],
  description: "A playhouse with no roof. The bills outside are scorched, but the paste on them is fresh.",
  entrance: ["Foyer", "The mirrors have run like wax. A sign asks latecomers to wait for a suitable pause."],
  rooms: [
    ["Cloakroom", "Three hundred coats of ash. Each keeps its shape until it is touched."],
    ["Box office", "The manager's keys hang inside the grille, just beyond an arm's reach."],
    [
      "Dressing room",
      "One table is untouched by the fire. A costume waits on its stand, with the pins still in.",
    ],
    ["Stalls", "The seats fold down by themselves as you pass, a row behind you."],
    ["Prompt corner", "The prompt book is whole but for its last page, which has slipped behind the desk."],
    ["Prop store", "Wooden swords, plaster feasts and a pasteboard dragon. One of the swords is real."],
    ["Orchestra pit", "The strings have tightened in the heat. They snap at a touch, and cut."],
    [
      "Side doors",
      "Chained from the outside, against people slipping in free. The wood is deeply scratched.",
    ],
    ["Gallery", "The floor is charcoal. It will bear one person at a time."],
    ["Fly loft", "Sandbags hang from smouldering ropes, sixty feet above the boards."],
  ],
  depths: ["Stage", "The set is a moonlit garden, painted in soot. The boards are too hot for bare skin."],
  omens: [
    "Somebody in the party says something ordinary, and three hundred people laugh.",
    "A circle of white light opens around you. It follows you for five steps, loses interest, and goes out.",
    "Ash begins to fall, softly, in the shape of rose petals.",
    "The door handle is warm, like a hand. When you let go, it holds on a moment longer.",
    "A voice at your shoulder whispers what you were about to say, and waits for you to say it.",
    "An orchestra tunes up behind the wall. One by one, the instruments begin to cough.",
    "You all have rouge on your cheeks, put there by an expert.",
    "Your shadows take a bow.",
    "Knuckles rap along the wall, door after door, coming closer. “Five minutes,” a voice calls. “Five minutes to the fire.”",
    [
      "A painted mask on the wall blisters, and weeps, and goes on smiling with what is underneath.",
      "body-horror",
    ],
  ],
  stories: [
    {
      names: ["Odile Farthing", "The Understudy", "Little Miss Second"],
      tether:
        "She understudied for nine years, and went on at last on the night of the fire. She would not leave the stage with one line still to say.",
      rite: "Dress as her leading man, find the last page of the play, and give her the cue.",
      errands: [
        {
          at: "Dressing room",
          task: "Put on the leading man's costume",
          hint: "A tape measure that is not there goes across your shoulders and down your arm. “You'll do,” a woman whispers. “He ran.”",
        },
        {
          at: "Prompt corner",
          task: "Find the last page of the prompt book",
          hint: "Pages riffle, faster and faster, and stop. “Line,” says a woman. Then, with smoke in her throat: “Line. Please.”",
        },
        {
          at: "Stage",
          task: "Give her the cue, and wait for the answer",
          hint: "A figure of cinders stands with one arm raised and her breath drawn, like someone waiting for another to finish speaking.",
        },
      ],
      departs:
        "She turns, glowing at the edges, and says, “Then I shall stay until morning.” That is all. It is not even a very good line. The applause goes on long after she has blown away.",
      fights:
        "She opens her mouth, and nothing comes. She has forgotten it. “From the top,” she screams, and the garden goes up in flames.",
    },
    {
      names: ["Mister Quill", "Manager Dunstable", "Horatio Crake"],
      tether:
        "He chained the side doors so that nobody could see the play for nothing. He died looking for the key, and will let no one go until he has found it.",
      rite: "Fetch his keys, open the side doors, and tell the house from the stage that it may go home.",
      errands: [
        {
          at: "Box office",
          task: "Fish the manager's keys from behind the grille",
          hint: "Hot hands pat down your pockets, frantically. “I had them when I counted the takings. I had them then.”",
        },
        {
          at: "Side doors",
          task: "Unlock the chain, and throw the doors wide",
          hint: "A chain rattles, somewhere off to the side. A great many people are saying “excuse me”, more and more loudly.",
        },
        {
          at: "Stage",
          task: "Announce that the performance is over",
          hint: "“Ladies and gentlemen,” says a shaking voice, “there is no cause for alarm. Kindly keep your seats until you are told.”",
        },
      ],
      departs:
        "The seats tip up, row by row, and a long warm draught goes out by the side doors. A stout man in a charred waistcoat holds them open to the last. He looks under the seats, once, and follows.",
      fights:
        "The house empties, and a stout man stands blazing in the aisle. “Three hundred refunds,” he says. “Somebody is going to pay for this.”",
    },
  ],
  adversary:
    "A shape of embers in evening dress. Whoever stands in its limelight begins to smoulder, and it drops scenery on those who hang back. It cannot resist a pause for applause.",
};
