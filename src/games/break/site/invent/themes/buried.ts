import type { Theme } from "../theme.js";

export const buried: Theme = {
  id: "buried",
  label: "The buried mine",
  tags: ["confinement"],
  motifs: "Tapping, stale air, blue flames and hymns from inside the rock",
  sites: ["Wheal Patience", "Number Four Pit", "The Long Shift", "Providence Deep"],
  description: "A silver mine, closed in a single afternoon. It breathes out at dawn, and in at dusk.",
  entrance: ["Pithead", "The cage is waiting, with its gate open. The wheel above has no rope on it."],
  rooms: [
    [
      "Lamp room",
      "Each miner left a brass tag here on going down. One hook has been painted over, tag and all.",
    ],
    ["Assay office", "The safe holds a survey that calls the roof unsound. A second, signed, calls it safe."],
    ["Pony stalls", "The straw is fresh. A harness hangs in the air, and shifts its weight."],
    ["Miners' chapel", "Cut from the rock. Nineteen candles stand in a rack made for twenty."],
    ["Crystal gallery", "Lovely, and sharp as razors. It throws back more lights than you carry."],
    ["Tram incline", "Steep and narrow. A loaded tub waits at the top, on a failing chock."],
    ["Air door", "Jammed shut by a fallen beam. Beyond it the air is bad, and flames burn blue."],
    ["Powder store", "The kegs have sweated. Walk softly."],
    ["The squeeze", "Forty feet on your belly. It is tighter on the way back."],
    ["Timber yard", "Stout props that were paid for and never set. The roof here groans for want of them."],
  ],
  depths: [
    "The fall",
    "A wall of broken rock, with a gap at the top as wide as a hand. The tapping comes from behind it.",
  ],
  omens: [
    "Three taps come from the wall. When you move on, they keep pace with you, inside the stone.",
    "Your flame shrinks to a blue bead, and everyone's face looks a week dead. Then it recovers.",
    "The roof is brushing your hair. A moment ago, you could not have reached it.",
    "Men are singing in close harmony, deep in the rock. At each verse there is one voice fewer.",
    "A line of small lights comes bobbing toward you. It parts to go round, and you smell sweat and cold tea.",
    "A canary sings, very sweetly, right by your ear. It stops in the middle of a note.",
    "Grit patters on your shoulders, and every timber creaks as though bracing itself. Nothing falls.",
    "You come upon a chalk arrow, in your own hand, pointing the other way.",
    "Somebody breathes in, just as you were going to, and there is none left for you. The next breath comes as usual.",
    "A lunch tin stands open on a ledge. The bread is cut into fourteen tiny, equal pieces.",
  ],
  stories: [
    {
      names: ["Jory Penhale", "The Twentieth Man", "Knocking Tom"],
      tether:
        "The owners counted nineteen dead and stopped digging, since a twentieth would have meant an inquiry. He tapped for two weeks.",
      rite: "Prove that he went down, count him with the others, and answer his knock.",
      errands: [
        {
          at: "Lamp room",
          task: "Scrape the paint from the twentieth tag",
          hint: "You smell wet paint. Something small and brass is pressed into your palm, but when you look there is only the dent: a two and a nought.",
        },
        {
          at: "Miners' chapel",
          task: "Light a twentieth candle, and say his name",
          hint: "A parson's voice reads out a list of names, and says amen. “And me,” says the wall. “And me. And me.”",
        },
        {
          at: "The fall",
          task: "Knock back, and dig until you can pass him the tag",
          hint: "Three taps, and a pause just long enough for three more. It comes again. The pause is the worst part.",
        },
      ],
      departs:
        "A black hand comes through the gap and grips yours. “Knew you'd not leave me, boys,” he says. You pull, and he weighs nothing, and a draught goes by you toward the daylight, whistling.",
      fights:
        "The rocks roll aside. He has been digging too, and has no fingers left to speak of. “You stopped,” he says. “I heard you put the shovels down.”",
    },
    {
      names: ["Surveyor Ketch", "Madam Plumb", "Edda Trevanion"],
      tether:
        "She was paid to call the roof safe. When it cracked she ran below and put her back under it, and she dares not move. She drives off anyone who might be crushed.",
      rite: "Own up to the true survey, bring props, and take the weight from her.",
      errands: [
        {
          at: "Assay office",
          task: "Take the true survey from the safe, and burn the false one",
          hint: "Ink seeps from the rock, and writes SAFE, SAFE, SAFE. Behind it a safe door clangs, on a paper that says otherwise.",
        },
        {
          at: "Timber yard",
          task: "Carry off four of the props that were never set",
          hint: "“Four,” a woman gasps. “Oak, ten inch. I told them four would do it. They are only just along there.”",
        },
        {
          at: "The fall",
          task: "Set the props, and tell her that everyone is out",
          hint: "For one heartbeat the whole hill rests on your shoulders. “Sorry,” she says, taking it back. “I slipped. Are they out yet?”",
        },
      ],
      departs:
        "What you took for a pillar straightens its neck. She looks over your props, and gives one a kick. “That,” she says, “is safe.” She stretches, enormously, and comes apart into dust.",
      fights:
        "“Out? Then who will say that I signed it, except you?” She steps from under the roof, and brings a good deal of it with her.",
    },
  ],
  adversary:
    "A bent figure of ore and pit props. It walks through rock, brings down the roof on a chosen spot a round after tapping there, and snuffs all lights when hurt. It cannot bear fresh air.",
};
