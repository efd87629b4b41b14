import type { ContentTag } from "../../common/boundaries.js";
import type { EffectId } from "./effects.js";

/** A manifestation for the generator to propose. Its words vary at each `{this|or that}`. */
export interface Sketch {
  readonly title: string;
  readonly effect: EffectId;
  readonly at?: string;
  readonly when?: string;
  readonly witnesses?: "one";
  readonly only?: "indoors" | "outdoors";
  readonly tags?: readonly ContentTag[];
  readonly words: string;
}

const EERIE: readonly Sketch[] = [
  {
    title: "One step too many",
    effect: "ghost-sound",
    when: "the party stops walking",
    words:
      "You stop. The footsteps stop {a moment later|one by one, and there is one more pair than there should be}. Somebody close behind you {shifts their weight|is trying to breathe quietly|clears their throat, politely}.",
  },
  {
    title: "The count",
    effect: "ghost-sound",
    at: "01:00",
    words:
      "{An old woman|A tired man|A voice with a cold} is counting under their breath, and pauses by each of you in turn. The total is {one short|one over}. There is a sigh, and the counting starts again.",
  },
  {
    title: "The spade",
    effect: "ghost-sound",
    at: "03:00",
    only: "outdoors",
    words:
      "Somewhere near, a spade goes into {wet clay|gravel|turf}, unhurried. It stops. You hear someone {pace out a length|unroll a cord} close beside where you lie, and go back, and dig a little longer.",
  },
  {
    title: "The place at table",
    effect: "silent-image",
    when: "the party eats",
    only: "indoors",
    words:
      "A place has been laid among you that nobody laid: {a pewter plate|a chipped blue bowl|a horn cup and a clean knife}. Each time you look, there is a little less on it.",
  },
  {
    title: "The lantern",
    effect: "silent-image",
    at: "22:00",
    only: "outdoors",
    tags: ["drowning"],
    words:
      "A lantern is coming toward you, {swinging as if its bearer limped|held high, as one does when searching}. Thirty paces off it sinks, steadily, to the height of a waist, a knee, the ground. It goes on shining for a while from underneath.",
  },
  {
    title: "Wet footprints",
    effect: "silent-image",
    at: "04:00",
    words:
      "Bare wet footprints cross the ground toward you, one at a time. They go round {the sleepers|your packs} twice, and stop side by side {at somebody's head|just behind the one on watch}. They do not lead away.",
  },
  {
    title: "The late guest",
    effect: "minor-image",
    at: "23:00",
    only: "indoors",
    words:
      "{A man in a rain-dark coat|A woman with a bandbox} hurries in, breathless, mouthing apologies, and sees something in the middle of the floor. The {hat|parcel} drops. You hear it roll, long after both have gone.",
  },
  {
    title: "The agreement",
    effect: "major-image",
    at: "00:00",
    words:
      "Three people stand close around a fourth, who is {asleep|kneeling|laughing at something}. You smell tallow and wet wool. They draw straws. The one who loses looks straight at you, {as if you might object|and holds out the short one}, and the light goes out.",
  },
  {
    title: "The slow shadow",
    effect: "glamer",
    when: "someone lights a flame",
    words:
      "The flame burns {low and green|perfectly still|the colour of weak tea}. All your shadows do just what you do, except one, which is {half a second late, and watching the others to see how it is done|looking over its shoulder}.",
  },
  {
    title: "Mourning dress",
    effect: "glamer",
    when: "someone sees a reflection",
    words:
      "In the reflection, every one of you is dressed for a funeral. All but one wear black. That one wears {white linen, tied at the jaw|their best clothes, slit up the back}.",
  },
  {
    title: "Tidying up",
    effect: "mage-hand",
    when: "someone sets a thing down",
    words:
      "Your {gloves|spoon and cup|few coins} slide an inch, and square themselves. Then the rest of your small things follow, into a neat row, as effects are laid out for the next of kin.",
  },
  {
    title: "Looking in",
    effect: "open-close",
    at: "02:00",
    only: "indoors",
    words:
      "Far off, a door opens, waits, and closes. Then a nearer one. Then the next. Yours opens {a hand's breadth|very gently, so as not to wake you}, and waits, and does not close.",
  },
  {
    title: "No need for keys",
    effect: "knock",
    when: "someone locks or bars anything",
    words:
      "You have hardly let go when it comes undone, {softly|with a small, patient click}. So does every clasp and buckle that you are wearing, from the throat down.",
  },
];

const MENACING: readonly Sketch[] = [
  {
    title: "Your own voice",
    effect: "shaken",
    witnesses: "one",
    when: "someone is alone",
    words:
      "You hear your friends talking a little way off, and you hear yourself answer them. You sound {cheerful|rested}. You are telling them that {everyone is here now, and they can go|whatever calls out next, they should not answer}.",
  },
  {
    title: "The congregation",
    effect: "shaken",
    at: "21:00",
    only: "outdoors",
    words:
      "What you took for {stumps|posts|reeds} are people, dozens of them, standing with their backs to you in the dusk. Nobody turns. But when you look again, they are all {a pace nearer|holding hands}.",
  },
  {
    title: "The ceiling",
    effect: "frightened",
    at: "03:00",
    only: "indoors",
    tags: ["confinement"],
    words:
      "You wake, or think so, and the ceiling is four inches from your face. It is {unplaned pine|lined with ruched satin}. Something patters on the other side of it: a handful at first, and then by the shovel.",
  },
  {
    title: "The runner",
    effect: "frightened",
    when: "the party turns back",
    words:
      "Something is running at you from a long way off, {on bare feet|on more hands than feet}. It does not get any bigger. It gets clearer, and it is {so glad to see you|calling one of you by a childhood name}.",
  },
  {
    title: "Lilies",
    effect: "sickened",
    at: "20:00",
    words:
      "The air thickens with {lilies|cloves and orange peel|rosewater}, far too much, the way a sickroom is scented in August. Then you begin to make out what it was meant to cover.",
  },
  {
    title: "The breath",
    effect: "nauseated",
    witnesses: "one",
    when: "someone speaks of the dead",
    tags: ["body-horror"],
    words:
      "As you draw breath to go on, something breathes out, into your open mouth. It is {cold, and tastes of pond|warm, and tastes of old meat}, and it goes on for much longer than a chest could hold.",
  },
  {
    title: "Correction",
    effect: "shadow-wound",
    when: "someone laughs or swears",
    tags: ["blood-and-gore"],
    words:
      "There is a rustle of {starched sleeve|oiled leather}, and a whistle in the air. The weal rises across your {hands|cheek|shoulders} and slowly beads red. A voice says, quite kindly, “Again?”",
  },
  {
    title: "Carry me",
    effect: "shadow-strength",
    when: "the party makes to leave",
    words:
      "Thin arms go round your neck from behind, and {a chin|a wet forehead} settles on your shoulder. It weighs nothing at first. “Only as far as the {gate|road},” it says, and with every step it weighs more.",
  },
  {
    title: "Cold hands",
    effect: "shadow-dexterity",
    when: "someone reaches into the dark",
    words:
      "Somebody takes your hand in both of theirs and chafes it, as if you were the one who was cold. By the time they let go, {you are|there is frost in the creases of your knuckles}.",
  },
  {
    title: "For your own good",
    effect: "arcane-lock",
    at: "23:30",
    only: "indoors",
    tags: ["confinement"],
    words:
      "The door shuts and the lock turns over, twice. Someone leans against the other side. “Hush,” they whisper. “{It has not found this room yet|It only wants one of you}.”",
  },
];

const DEADLY: readonly Sketch[] = [
  {
    title: "The last night, again",
    effect: "panicked",
    at: "02:30",
    tags: ["fire"],
    words:
      "All at once there is smoke, and a crowd, and every one of them is running the same way. They part around you with their hair alight. {It is not the fire that they are running from|The last one stops, and begs you not to look behind you}.",
  },
  {
    title: "High water",
    effect: "panicked",
    at: "04:30",
    tags: ["drowning"],
    words:
      "Black water is at your ankles, your belt, your collar, without a sound. Under it {faces are turned up like plates|many hands are feeling, gently, for your bootlaces}.",
  },
  {
    title: "The bedfellow",
    effect: "shadow-drain",
    at: "03:30",
    words:
      "Something lies down along your back and fits its knees behind yours. It has been cold for such a long time. You feel it {stop shivering|grow warm}, and you cannot now recall {your mother's face|the house where you were born}.",
  },
  {
    title: "The way it happened",
    effect: "telekinesis",
    when: "someone stands near a drop",
    words:
      "Two hands set themselves flat between your shoulders. They are {small, and shaking|broad, and wear a ring}. “It was an accident,” someone says, rehearsing. “{They slipped|I tried to catch them}.”",
  },
  {
    title: "The appointment",
    effect: "phantasmal-killer",
    at: "00:00",
    words:
      "Someone is making their way toward you past your friends, who do not look up. You have always known that face, from {fevers|the corner of the nursery|the moment before sleep}. It is sorry to have kept you waiting.",
  },
  {
    title: "What is left of you",
    effect: "phantasmal-killer",
    when: "someone uncovers the remains",
    tags: ["body-horror"],
    words:
      "You turn the body over, and it is wearing your clothes, with {the same mended cuff|your ring sunk in its finger}. It has been here for months. It opens what is left of your eyes, and you begin to remember.",
  },
  {
    title: "The roll is called",
    effect: "weird",
    when: "someone defies the haunting aloud",
    words:
      "A great book is opened, somewhere overhead. A dry voice reads out your names, each with {a date, and the date is today|the manner of your death}. For each of you, something steps forward to collect.",
  },
];

export const SKETCHES = { eerie: EERIE, menacing: MENACING, deadly: DEADLY };
