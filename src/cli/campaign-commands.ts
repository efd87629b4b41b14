import type { Command } from "commander";
import { CAMPAIGN, GAME, wholeNumber } from "./arguments.js";

const DO_EXAMPLES = `
Examples:
  lychgate do barrow character.add name=Ada con=14 fort=5
  lychgate do barrow taint.gain who=Ada track=corruption amount=1d3 dc=20 --dice 2,9
  lychgate do barrow wait for="3 days"
  lychgate do barrow undo`;

export function addPlayCommands(lychgate: Command): void {
  lychgate
    .command("actions")
    .description("list a game's actions, or one action's inputs")
    .argument("<game>", GAME)
    .argument("[action]", "such as taint.gain")
    .option("--campaign <name>", "those of this campaign, with its own rule sets")
    .option("--json", "print JSON")
    .action(async (game, action, options) =>
      (await import("./actions.js")).listActions(game, action, options),
    );

  lychgate
    .command("do")
    .description("do any action in a campaign")
    .argument("<campaign>", CAMPAIGN)
    .argument("<action>", 'one that "lychgate actions" lists, or undo or redo')
    .argument("[inputs...]", "each as name=value")
    .option("--dice <faces>", "the faces that you rolled, in order, such as 14,3")
    .option("--seed <n>", "roll the same dice every time", wholeNumber)
    .option("--secret", "keep it from the players")
    .option("--no-secret", "show the players an action that is secret by default")
    .option("--json", "print the journal's lines and the sheets")
    .addHelpText("after", DO_EXAMPLES)
    .action(async (campaign, action, inputs, options) =>
      (await import("./play.js")).doAction(campaign, action, inputs, options),
    );

  lychgate
    .command("party")
    .description("show a campaign's clock, sheets and what is coming up")
    .argument("<campaign>", CAMPAIGN)
    .option("--json", "print JSON")
    .action(async (campaign, options) => (await import("./play.js")).showParty(campaign, options));

  lychgate
    .command("journal")
    .description("show what has happened, with the working of each roll")
    .argument("<campaign>", CAMPAIGN)
    .option("--last <n>", "how many actions to show", wholeNumber, 20)
    .option("--search <words>", "only the lines with all of these words")
    .option("--json", "print JSON")
    .action(async (campaign, options) => (await import("./play.js")).showJournal(campaign, options));
}

export function addShelfCommands(lychgate: Command): void {
  const shelf = (): Promise<typeof import("./campaigns.js")> => import("./campaigns.js");

  lychgate
    .command("campaigns")
    .description("list your campaigns")
    .option("--json", "print JSON")
    .action(async (options) => (await shelf()).listCampaigns(options));

  lychgate
    .command("new")
    .description("make a campaign")
    .argument("<name>", "what to call it")
    .requiredOption("--game <game>", GAME)
    .option("--rules <sets>", "rule sets that ship, such as percentile-sanity,doom-clock")
    .option("--sample", "start from the game's sample adventure")
    .option("--json", "print JSON")
    .action(async (name, options) => (await shelf()).newCampaign(name, options));

  lychgate
    .command("rename")
    .description("rename a campaign")
    .argument("<campaign>", CAMPAIGN)
    .argument("<name>", "its new name")
    .action(async (campaign, name) => (await shelf()).renameCampaign(campaign, name));

  lychgate
    .command("backup")
    .description("back a campaign up now")
    .argument("<campaign>", CAMPAIGN)
    .option("--json", "print JSON")
    .action(async (campaign, options) => (await shelf()).backUpCampaign(campaign, options));

  lychgate
    .command("delete")
    .description("put a campaign in the bin")
    .argument("<campaign>", CAMPAIGN)
    .action(async (campaign) => (await shelf()).binCampaign(campaign, true));

  lychgate
    .command("undelete")
    .description("take a campaign out of the bin")
    .argument("<campaign>", CAMPAIGN)
    .action(async (campaign) => (await shelf()).binCampaign(campaign, false));
}
