# yaml-language-server: $schema=../rule-set.schema.json
name: Madness
about: A Wisdom save against a horror. Failure brings a madness of minutes, of days, or until it is cured.

scores:
  - { name: wisSave, label: Wisdom save, start: 0, headings: [Wis save] }

conditions:
  - { name: short-madness }
  - { name: long-madness }
  - { name: indefinite-madness }

actions:
  - name: madness.save
    label: Save against madness
    help: Rolls d20 + Wisdom save. A failure rolls on that kind's table.
    inputs:
      - { name: dc, label: DC, default: 15 }
      - { name: kind, type: choice, options: [short, long, indefinite], default: short }
    do:
      - check: Wisdom save
        roll: d20
        plus: wisSave
        needs: at least dc
        fail:
          - { if: kind is short, table: short-madness, do: [{ give: short-madness, for: 1d10 minutes }] }
          - { if: kind is long, table: long-madness, do: [{ give: long-madness, for: 1d10 × 10 hours }] }
          - { if: kind is indefinite, table: indefinite-madness, do: [{ give: indefinite-madness }] }

tables:
  - name: short-madness
    roll: d100
    rows:
      - {
          on: 1-15,
          title: Statue,
          text: "It hunts by movement. You are sure of this, and do not so much as blink.",
        }
      - {
          on: 16-30,
          title: The scream,
          text: "Someone is screaming, and you wish they would stop so that you could breathe in.",
        }
      - {
          on: 31-45,
          title: Under the table,
          text: You find the smallest space in reach and fold yourself into it.,
          touches: [confinement],
        }
      - {
          on: 46-60,
          title: Backwards,
          text: "Your words come out in the wrong order, and then so do their letters.",
        }
      - {
          on: 61-75,
          title: On the skin,
          text: They are in your collar and your cuffs. Nobody else will admit to seeing them.,
          touches: [insects-and-vermin],
        }
      - {
          on: 76-90,
          title: Good child,
          text: You do whatever the last voice told you. It need not be a friend's.,
          touches: [loss-of-control],
        }
      - {
          on: 91-100,
          title: Tidying,
          text: "This place is a disgrace. You begin putting it straight, whatever else is going on.",
        }
  - name: long-madness
    roll: d100
    rows:
      - { on: 1-15, title: One too many, text: "Whenever you count the party, it comes out one too high." }
      - {
          on: 16-30,
          title: The keepsake,
          text: "A spoon, a stone, a glove: it is all that keeps you safe, and it must not leave your hand.",
        }
      - {
          on: 31-45,
          title: Late reflection,
          text: "Mirrors show you half a second behind, and the gap is growing.",
        }
      - {
          on: 46-60,
          title: Ashes,
          text: All food tastes of the place where it happened. You eat only when watched.,
          touches: [starvation],
        }
      - {
          on: 61-75,
          title: Night walks,
          text: "You wake with wet feet, a little farther from your bed each time.",
          touches: [loss-of-control],
        }
      - {
          on: 76-90,
          title: Borrowed names,
          text: "You know your friends perfectly well, but you call them by the names of the dead.",
        }
      - {
          on: 91-100,
          title: The knocking,
          text: "Three knocks, from whichever door is behind you. You have to answer.",
        }
  - name: indefinite-madness
    roll: d100
    rows:
      - {
          on: 1-15,
          title: The spare place,
          text: "You lay one more place at every meal. It would be unwise to offend the guest.",
        }
      - {
          on: 16-30,
          title: Already dead,
          text: You did not survive that night. It is kind of everyone to pretend.,
          touches: [mental-illness],
        }
      - {
          on: 31-45,
          title: The ledger,
          text: "All of it connects. You write everything down, and you are running out of wall.",
        }
      - {
          on: 46-60,
          title: A drop to sleep,
          text: "It takes one glass to quiet the memory. Last month it took half of one.",
          touches: [addiction],
        }
      - {
          on: 61-75,
          title: The understudy,
          text: Someone you love has been replaced. The copy is very nearly perfect.,
          touches: [mental-illness],
        }
      - {
          on: 76-90,
          title: Never the dark,
          text: You keep a flame by you at all hours and would burn anything to feed it.,
          touches: [fire],
        }
      - {
          on: 91-100,
          title: Homesick,
          text: "It was the most beautiful thing you ever saw, and you mean to see it again.",
        }
