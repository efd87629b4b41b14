import { emptyCampaign, gameNamed } from "../games/index.js";
import { openShelf } from "../hosts/node/home.js";
import { actionViews } from "../views/actions.js";
import { valuesOf } from "../views/field-help.js";
import { type Output, printJson } from "./print.js";

export function listActions(
  game: string,
  id: string | undefined,
  { json, campaign: named }: Output & { campaign?: string },
): void {
  const campaign = named ? openShelf().openNamed(named).campaign : emptyCampaign(gameNamed(game).id);
  const wanted = id && campaign.rulebook.action(id).id;
  const actions = actionViews(campaign)
    .filter(({ id }) => !campaign.rulebook.action(id).internal)
    .filter((action) => !wanted || action.id === wanted)
    .map(({ id, label, help, fields }) => ({ id, label, help, fields }));
  if (json) {
    printJson({ actions });
    return;
  }
  const width = Math.max(...actions.map((action) => action.id.length));
  for (const { id, help, fields } of actions) {
    console.log(`${id.padEnd(width)}  ${help}`);
    if (wanted)
      for (const field of fields) console.log(`\n  ${field.name}: ${field.label}\n    ${valuesOf(field)}`);
  }
  if (!wanted)
    console.log(`\nThere are also undo and redo. For an action's inputs: lychgate actions ${game} ACTION`);
}
