import type { RuleSummary } from "../../../engine/index.js";

export const reference: readonly RuleSummary[] = [
  {
    title: "Ghosts",
    home: "reference",
    text: "A ghost has no body, and no weapon or spell can reach it. It harries intruders until they leave or die. Give it a tether (what binds its malice here), themes that color its hauntings, a temperament, and a rite. Otherwise its site is explored like any other, though the ghost may have changed the place and those who live there.",
  },
  {
    title: "Inventing a ghost",
    home: "applied",
    text: "The generator has eight themes, each with two stories. It writes the tether, a rite of three tasks spread over the site, omens to read aloud, both ways in which the ghost can end, and a map of 5, 8 or 12 points. It can also haunt a place that you have. Themes and omens that cross one of the table's lines are left out, unless you choose that theme.",
    ruling:
      "These ghosts are our own. Their adversary entries describe how they fight, and leave the numbers to you.",
  },
  {
    title: "The site's map",
    home: "applied",
    text: "A site is a set of points, with links that run both ways. The party moves along one link at a time, and the shared screen shows the points that it has visited. A site whose map is on paper works too: say when the party moves, and you are told where a lure or a wave leads.",
    ruling: "The first point is the entrance and the last is the depths, unless you name others.",
  },
  {
    title: "When a haunting comes",
    home: "applied",
    text: "On every second move to another point, backtracking included; whenever the party lingers or investigates; and whenever you judge that someone has touched the ghost's tether or angered it.",
    ruling:
      "Resting in the site is lingering, once a night. Entering is not a move, and leaving resets the count. Lingering, provoking and being moved by the ghost leave the count alone, and a forced move brings no haunting.",
  },
  {
    title: "The target of a haunting",
    home: "applied",
    text: "A d20 picks the lowest or highest in an aptitude, or someone who stands out in another way, and a tie is rolled again. Whoever provokes the ghost can be the target with no roll. The checks, injuries and screams that pass through the app are noticed for you. Tap a card to mark who last used magic, shouted, drew blood, was hurt or missed an attack. You are asked who is brightest dressed and who is having the worst day, unless you have marked someone.",
    ruling:
      "A row that names nobody is rolled again too, and no allegiance counts at 0 points. If no row names anyone, each character has an equal chance. A lone character needs no roll.",
  },
  {
    title: "Omens",
    home: "applied",
    text: "On 1 to 10, something eerie happens and nobody is harmed. It comes from your table of omens if the site has one, or else from the ghost's own omens in turn, some of which hint at the rite.",
  },
  {
    title: "Jinxes",
    home: "applied",
    text: "On 11 to 15, the target passes a Deftness check or takes a physical jinx. It lasts until the ghost is exorcised or placated, or the victim has stayed a week away from the site.",
    ruling:
      "It falls on the target already rolled. Going back starts the week over. Nobody bears two jinxes. The jinxes themselves are in another book: attach a table, or name each as it comes.",
  },
  {
    title: "Visions",
    home: "applied",
    text: "On 16, the target passes a Grit check or screams, which brings two random encounter rolls.",
    ruling: "They are two rolls on the site's table, and either may come up empty.",
  },
  {
    title: "Lures",
    home: "applied",
    text: "On 17, the target passes an Insight check or follows a beloved voice to the most dangerous linked point.",
    ruling:
      "You rate each point's danger, and break ties. A stray can still be targeted, and rejoins the party when it moves.",
  },
  {
    title: "Possession",
    home: "reminded",
    text: "On 18, the target passes an Aura check or is possessed. The ghost takes one action, as harmful to the party as it can manage, and leaves with a cackle or a threat.",
  },
  {
    title: "The spatial wave",
    home: "applied",
    text: "On 19, the whole party is thrown to the depths or to the entrance, as the ghost's temperament has it. There is no check.",
    ruling: "A party that is already at that end goes to the other.",
  },
  {
    title: "Contortion",
    home: "applied",
    text: "On 20, the target passes a Might check or takes a light injury.",
    ruling: "The injuries themselves are in the base game: attach a table, or you are told that one is due.",
  },
  {
    title: "The manifesting rite",
    home: "applied",
    text: "Only its rite draws a ghost into the world, and the rite's tasks should lead the party across the site. Once manifested, the ghost departs for good, or attacks whoever completed the rite. One that fights is usually a Mega-Boss of rank 6 or more, though it can be weaker: write its entry, or dress up one that you have, such as a skelemonarch or a shadow beast.",
    ruling:
      "The tasks can be done in any order. During the fight there are no hauntings, but jinxes stay until the ghost is beaten.",
  },
  {
    title: "Placating a ghost",
    home: "applied",
    text: "When you judge that the party has soothed the ghost, its jinxes lift.",
    ruling: "It also stops haunting, until someone provokes it.",
  },
  {
    title: "Haunted sites in other games",
    home: "applied",
    text: "Any campaign's place can be haunted. Might is Strength, Deftness is Dexterity, Grit is Constitution, Insight is Wisdom and Aura is Charisma. Each check is the base game's own ability check, against the site's Difficulty where that game has one.",
    ruling: "The rows for allegiance and inventory name nobody there, and are rolled again.",
  },
];
