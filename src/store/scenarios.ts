import { freshSeed, seededDice } from "../engine/dice/seeded.js";
import { BadInput, within } from "../engine/errors.js";
import { withScript } from "../formats/scenario-file.js";
import { gameNamed } from "../games/index.js";
import { adoptionOf, foundingOf } from "../scenario/adventure.js";
import { Rehearsal } from "../scenario/rehearsal.js";
import type { Script } from "../scenario/scenario.js";
import type { Session } from "./session.js";
import type { Shelf } from "./shelf.js";

/** Makes a campaign with a scenario's house rules, places, party and scenes, and returns its id. */
export function campaignFromScript(shelf: Shelf, script: Script): string {
  return shelf.create(script.name, script.game, (session) => {
    for (const { step, path } of foundingOf(script)) within(path, () => session.setUp(step));
  });
}

/** Brings a scenario file into a campaign as one action, and returns the name of its adventure. */
export function adoptScenario(session: Session, file: string, bytes: Uint8Array): string {
  const steps = withScript(file, bytes, (script) => {
    if (script.game !== session.world.game) {
      const { name } = gameNamed(script.game);
      throw new BadInput(`This is a scenario for ${name}. Import it on the home page, as a new campaign.`, [
        "game",
      ]);
    }
    const beats = adoptionOf(script, session.campaign);
    // Tried one by one first, so that a complaint can name its line.
    const [rehearsal, dice] = [new Rehearsal(session.world), seededDice(freshSeed())];
    for (const { step, path } of beats) within(path, () => rehearsal.play(step, dice));
    return beats.map(({ step }) => step);
  });
  session.act({ step: { do: "import", steps }, dice: "defaults", secret: false });
  return String(steps.at(-1)?.name);
}
