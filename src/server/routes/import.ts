import { Hono } from "hono";
import { BadInput, choice, custom, group, list, optional, text } from "../../engine/index.js";
import { archiveIn } from "../../formats/archive.js";
import { ownColumnsOf } from "../../formats/characters/headings.js";
import { importStep } from "../../formats/import-step.js";
import { type Preview, propose, USES } from "../../formats/proposal.js";
import { readFile } from "../../formats/read.js";
import { isRuleSet, ruleSetIn } from "../../formats/rule-set-file.js";
import { isScenario, withScript } from "../../formats/scenario-file.js";
import { LARGEST_PARTY } from "../../games/common/roster.js";
import { MOST_TABLES, tableFields } from "../../games/common/tables/save.js";
import type { RuleSet } from "../../games/own/rule-set.js";
import { ruleSetsOf } from "../../games/own/shelf.js";
import { importing } from "../../store/archive.js";
import { isCampaignFile, nameInFile, openFromFile } from "../../store/copies.js";
import { campaignFromScript } from "../../store/scenarios.js";
import { inTurns } from "../../store/turns.js";
import { asRecord, fileIn, position, withBody, withFile } from "../body.js";
import { type CampaignEnv, type Env, showGm } from "../context.js";

const cells = custom({ label: "Values" }, (raw) =>
  Object.fromEntries(Object.entries(asRecord("Values", raw)).map(([name, value]) => [name, String(value)])),
);

const creature = group(
  { label: "Creature" },
  {
    name: text({ label: "Name" }),
    type: optional(text({ label: "Type" })),
    use: choice({ label: "Use", options: USES }),
    target: optional(text({ label: "Target" })),
    values: cells,
    estimated: list({ label: "Estimated" }, text({ label: "Field" })),
  },
);

/** `ownName` is missing for pasted text. */
async function previewOf(
  { shelf, room }: CampaignEnv["Variables"],
  name: string,
  bytes: Uint8Array,
  ownName?: string,
): Promise<Preview | { readonly ruleSet: RuleSet }> {
  if (isCampaignFile(bytes)) return { campaign: nameInFile(shelf, name, bytes) };
  const archive = archiveIn(bytes);
  if (archive) return { campaign: archive.settings.name };
  if (isScenario(bytes)) return { scenario: withScript(name, bytes, (script) => script.name) };
  if (isRuleSet(bytes)) return { ruleSet: ruleSetIn(name, bytes, room.session.campaign) };
  return propose(
    room.session.campaign,
    await readFile(bytes, ownName, ownColumnsOf(ruleSetsOf(room.session.world))),
  );
}

export const importRoutes = new Hono<CampaignEnv>()
  .post("/import/preview", withFile, async (c) => {
    const { name, bytes } = await fileIn(c);
    return c.json(await previewOf(c.var, name, bytes, c.req.query("name")));
  })
  .post(
    "/import",
    withBody({
      creatures: list({ label: "Characters", most: LARGEST_PARTY }, creature),
      tables: list({ label: "Tables", most: MOST_TABLES }, group({ label: "Table" }, tableFields)),
      position,
    }),
    (c) => {
      const { position: seen, ...accepted } = c.req.valid("json");
      const { session } = c.var.room;
      session.act({ step: importStep(session.campaign, accepted), position: seen, secret: false });
      return showGm(c);
    },
  );

export const campaignImportRoutes = new Hono<Env>().post("/import", withFile, async (c) => {
  const { shelf } = c.var;
  const { name, bytes } = await fileIn(c);
  if (isCampaignFile(bytes)) return c.json({ id: openFromFile(shelf, name, bytes) }, 201);
  const archive = archiveIn(bytes);
  if (!archive && !isScenario(bytes)) {
    throw new BadInput(
      "This is not a campaign that Lychgate saved or exported, nor a scenario. For characters, tables or a rule set, open a campaign and drop the file there.",
    );
  }
  const id = archive
    ? await inTurns(importing(shelf, archive))
    : withScript(name, bytes, (script) => campaignFromScript(shelf, script));
  return c.json({ id }, 201);
});
