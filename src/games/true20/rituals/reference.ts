import type { RuleSummary } from "../../../engine/index.js";

export const RITUAL_RULES: readonly RuleSummary[] = [
  {
    title: "Rituals in a series",
    home: "reference",
    text: "A ritual lets anyone, even an ordinary, work the supernatural at a price. Keep the texts rare, scattered and guarded. Rituals serve best to open or close an adventure, as something to undo or interrupt. Powers that call, banish, empower or change the surroundings convert well.",
  },
  {
    title: "Turning a power into a ritual",
    home: "applied",
    text: "Start from 10 + the power's Difficulty, which the ritualist chooses if the effect depends on the roll. Add 2 each for fatiguing, maintenance, concentration, each power required and each extra effect, and half of any level required, rounded up. A required rank counts as a level 3 lower. The ritual takes ten times the power's time, or 5 rounds for a move or standard action. Total level stands in for adept level, except on a d20 roll. Give it components, aids, costs such as ability damage, and something grim for a failure.",
    ruling: "The four printed rituals keep their printed numbers, even where the formula would give others.",
  },
  {
    title: "Performing a ritual",
    home: "applied",
    text: "The ritualist checks Intelligence, Wisdom or Charisma, and adds half their adept level. Each assistant who passes the same check at 10 adds 2. Every extra multiple of the time takes 1 off the Difficulty, to at most 19. Nobody may take 10 or 20. The ritualist pays the price of the ritual's power, and in a corrupt place it is a corrupt act. A ritualist who can no longer act breaks it off.",
  },
  {
    title: "Ritual fatigue",
    home: "applied",
    text: "After a fatiguing ritual the ritualist makes a Will save against half its final Difficulty.",
    ruling:
      "Extra time and every bonus but the ability score come off before halving. It is rolled whether or not the ritual works.",
  },
  {
    title: "Ritual Knowledge",
    home: "applied",
    text: "After a week's study of a written ritual, a hero may take this feat and perform it with no text. Its other requirements still hold.",
  },
  {
    title: "Exorcism",
    home: "applied",
    text: "Charisma 32, 5 rounds, fatiguing. Add 2 each if the ritualist lacks training in the supernatural or theology, has Corruption, followed a vice within the week, or misses a condition of yours, such as a church's consent. Six ranks in either skill give +1, in both +2, and make an assistant worth +3. Sway gives up to +4. Whoever fails a Sanity save fails their check. On a success the entity makes a Will save or leaves: an outsider until summoned, a ghost for d20 months. A ghost of under half the ritualist's level is destroyed. Otherwise it may try for anyone present, by opposed Will saves.",
    ruling:
      "The entity saves against the base Difficulty, 20 unless the ritualist picks another, and not against 32. An unmet condition never forbids the attempt. A tie in an opposed roll goes to the hero.",
  },
  {
    title: "The martyr",
    home: "applied",
    text: "Anyone at an exorcism may offer their own body, and earns a point of Conviction. If the entity accepts, the exorcism starts over.",
    ruling:
      "It is a willing possession, so a fiend brings 2 Corruption. The Conviction is earned even if the offer is refused.",
  },
  {
    title: "Séance",
    home: "applied",
    text: "Charisma 20, a minute, two people or more. The ritualist needs training in Knowledge (supernatural), and 6 ranks give +2. The spirit named answers, or else the local one with most level + Charisma, or else anything. It stays a minute for each point of Charisma, and at least one. As a standard action, Charisma against its Will dismisses it for 24 hours. Failing by 5 may bring something hostile. Research makes a distant spirit slightly familiar, and a power such as Second Sight casually so.",
    ruling:
      "A spirit that is elsewhere adds 5 to 25 by familiarity. Those numbers are second-hand, and the Difficulty can be adjusted. A stranger that answers is level 1 until you describe it.",
  },
  {
    title: "Breaking the séance chain",
    home: "applied",
    text: "Letting go, or failing a Sanity save, breaks the chain. An apparition with Malevolence may try to possess that person. If it does not take them, it makes a Will save of 20 or is dismissed.",
  },
  {
    title: "Summon Demon",
    home: "applied",
    text: "Charisma 25 + twice the fiend's level, a minute, fatiguing, in a perfect circle. An altar, incense, five levels of slain animals and an unholy day give +1 each, and a victim with Intelligence of −2 or more +10. Knowledge and sway help as in an exorcism. The fiend calls for a Terror save from everyone present, and serves a day for each of the ritualist's levels. Failing by 5 may loose a fiend of level 2 or less for 5 rounds.",
    ruling:
      "The Terror save is against 15 + the fiend's level. Everyone who takes part gains 1 Corruption, even on a failure.",
  },
  {
    title: "Zombie",
    home: "applied",
    text: "Wisdom 12, 10 minutes, fatiguing, with a fresh corpse, grave dirt and animal blood. Six ranks of Knowledge (supernatural) give +2. The zombie calls for a Terror save, and obeys until it is destroyed or salted. A failure puts that corpse beyond necromancy for ever.",
    ruling: "The check is Wisdom throughout. Only the ritualist gains Corruption, and only on a success.",
  },
  {
    title: "Possession and Malevolence",
    home: "applied",
    text: "A fiend with Mind Touch can possess. The victim makes a Will save against 10 + half its level + its Charisma, and a success gives 24 hours' immunity to that fiend. The host has its mental abilities and its Will, and cannot act for themselves. It keeps its skills, feats and powers, but cannot summon and loses its physical traits. The host gains 1 Corruption, or 2 if willing.",
    ruling: "Only a fiend corrupts its host. A ghost does not.",
  },
];
