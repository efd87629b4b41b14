import type { RuleSummary } from "../../../engine/index.js";

export const PRESENCE_RULES: readonly RuleSummary[] = [
  {
    title: "Haunting presence",
    home: "applied",
    text: "Any undead can be a bodiless presence, bound to a place or to an unattended object from Tiny to Huge. A magic item saves at DC 10 + half the undead's Hit Dice + its Charisma modifier. While it has no body it cannot be sensed directly, turned, rebuked or harmed, and has none of its usual weaknesses. Destroying its host ends it.",
    ruling:
      "The book allows only mundane hosts, and then gives magic items a save. We allow them, with the save.",
  },
  {
    title: "What a presence senses",
    home: "reminded",
    text: "It sees and hears for 60 feet around its host, without blindsight. A thinking one can whisper to those nearby, though it is poor company. Trying to turn it only draws its attention.",
  },
  {
    title: "Noticing a presence",
    home: "applied",
    text: "An Intelligence check at DC 15 tells a character that the object or the place is somehow off.",
  },
  {
    title: "Impermanent home",
    home: "applied",
    text: "The presence takes its undead form anywhere in its place, or beside its object. It can do so once a week for each Hit Die, for a minute a Hit Die, and withdraws as a move action. Slain in that form it is gone, unless it is a ghost, a lich or the like. Most flee before that.",
    ruling:
      "With 5 Hit Dice or more it can both take form and be a poltergeist. With fewer it has one way, poltergeist unless the GM says otherwise. Its week starts at its first appearance.",
  },
  {
    title: "Poltergeist",
    home: "applied",
    text: "The presence works an object's moving parts, at no more than its own speed: a crossbow can cock and fire, but not load or aim. With 10 Hit Dice and Charisma 17 it can animate an object that has none, if that object's Challenge Rating is no higher than its own: Tiny 1/2, Small 1, Medium 2, Large 3, Huge 5, Gargantuan 7, Colossal 10. Haunting a place, it can move one object for each Hit Die at once.",
  },
];

export const EXORCISM_RULES: readonly RuleSummary[] = [
  {
    title: "Exorcism",
    home: "applied",
    text: "Someone with ranks in Knowledge (religion) chants for ten unbroken rounds, and then checks that skill at DC 20. Success forces a presence into its body, or lays a haunted site open, for one round. The exorcist can then try to turn it, or chant on: each further check holds it a round more. A forced presence usually goes for the exorcist.",
    ruling:
      "An interruption or a failed first check means ten rounds again. Being forced to appear spends none of the week's appearances, and works on a poltergeist too. The ritual only exposes: something else must destroy or dispel. A presence that is let go keeps its body until it withdraws, for at most a minute a Hit Die. An exorcist who flees, is confused or loses full-round actions stops, and damage calls for Concentration at 10 + the damage.",
  },
  {
    title: "Interrupting an exorcism",
    home: "applied",
    text: "The chant ends if the exorcist leaves, sleeps, tries to cast a spell, dies or can no longer take a full-round action. For anything else the GM interrupts it, and may allow a Concentration check.",
    ruling: "A chant that nobody stops ends by itself after ten minutes of holding.",
  },
];

export const SITE_RULES: readonly RuleSummary[] = [
  {
    title: "Haunted site",
    home: "applied",
    text: "A curse, an old horror or plain evil can haunt a house, a bridge or a ship with no creature behind it, and most readily where something was built over graves. It is a hazard, with nothing to fight. Each manifestation comes at a set hour, for whoever is there, or when the GM calls it. The generator proposes more.",
  },
  {
    title: "Figments and glamers",
    home: "applied",
    text: "These are harmless sounds, sights and scenes, or real things made to look wrong. Anyone who tests one makes a Will save to disbelieve it.",
    ruling:
      "The DC is the least that a like spell can have: 10 for a sound, 11 for a sight, 13 for both or for a glamer, and 14 for a whole scene.",
  },
  {
    title: "Phantasms and patterns",
    home: "applied",
    text: "A phantasm reaches one witness, and a pattern all. A failed Will save leaves them shaken (DC 12), frightened (DC 15) or panicked (DC 18). An odour sickens (Fortitude DC 13) or nauseates (Fortitude DC 18, sickened on a save). The worst are phantasmal killer (DC 16) and weird (DC 23).",
    ruling:
      "The book gives no durations. We use a minute for shaken, 1d4 rounds for worse fear and 1d6 rounds for an odour, and count these as 1st-level spells. Each manifestation can have its own numbers.",
  },
  {
    title: "Shadow effects",
    home: "applied",
    text: "These are partly real. A blow deals 1d6 damage or more. A chill deals 1d4 Strength or Dexterity damage, or gives a negative level.",
    ruling:
      "We treat them as 4th-level shadow spells, which is unverified: a Will save at DC 16 cuts damage to a fifth, and stops a negative level.",
  },
  {
    title: "Telekinetic effects",
    home: "applied",
    text: "A haunting can copy mage hand, open/close, arcane lock, knock or telekinesis, and is resisted as that spell is.",
    ruling:
      "Telekinesis hurls one witness for 1d6 damage unless they pass Will at DC 17. That use of the spell is unverified, and the GM can change either number.",
  },
  {
    title: "A night in a haunted site",
    home: "applied",
    text: "A sleeper gains 1 depravity unless they pass Will at DC 20, or higher in a worse place.",
    ruling:
      "Anyone's rest is a night for all who are there, asleep or not, and a longer one is a night for each 24 hours or part of them. A place with a haunting presence is haunted, at DC 20 unless it names another. If the place is also tainted, its daily save comes as well.",
  },
  {
    title: "Dispelling a haunted site",
    home: "applied",
    text: "While an exorcism holds it open, dispel magic, break enchantment or remove curse can end it. Its caster level is the least that could cast the strongest spell that it copies, and the DC is 11 + that level.",
    ruling:
      "Dispel magic adds at most 10 caster levels, and break enchantment 15. Remove curse needs the same check, with no limit, or it would beat any site. Break enchantment takes a minute, so it must be timed to finish while the site is open.",
  },
];
