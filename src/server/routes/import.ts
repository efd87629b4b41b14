import { Hono } from "hono";
import { BadInput, choice, custom, group, list, optional, text } from "../../engine/index.js";
import { archiveIn } from "../../formats/archive.js";
import { importStep } from "../../formats/import-step.js";
import { propose, USES } from "../../formats/proposal.js";
import { readFile } from "../../formats/read.js";
import { isScenario, withScript } from "../../formats/scenario-file.js";
import { LARGEST_PARTY } from "../../games/common/roster.js";
import { MOST_TABLES, tableFields } from "../../games/common/tables/save.js";
import { importCampaign } from "../../store/archive.js";
import { campaignFromScript } from "../../store/scenarios.js";
import { asRecord, bodyOf, fileIn, position } from "../body.js";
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

export const importRoutes = new Hono<CampaignEnv>()
  .post("/import/preview", async (c) => {
    const { name, bytes } = await fileIn(c);
    const archive = archiveIn(bytes);
    if (archive) return c.json({ campaign: archive.settings.name });
    if (isScenario(bytes)) return c.json({ scenario: withScript(name, bytes, (script) => script.name) });
    const reading = await readFile(bytes, c.req.query("name"));
    return c.json(propose(c.var.room.session.campaign, reading));
  })
  .post("/import", async (c) => {
    const { position: seen, ...accepted } = await bodyOf(c, {
      creatures: list({ label: "Characters", most: LARGEST_PARTY }, creature),
      tables: list({ label: "Tables", most: MOST_TABLES }, group({ label: "Table" }, tableFields)),
      position,
    });
    const { session } = c.var.room;
    session.act({ step: importStep(session.campaign, accepted), position: seen, secret: false });
    return showGm(c);
  });

export const campaignImportRoutes = new Hono<Env>().post("/import", async (c) => {
  const { shelf } = c.var;
  const { name, bytes } = await fileIn(c);
  const archive = archiveIn(bytes);
  if (!archive && !isScenario(bytes)) {
    throw new BadInput(
      "This is not a campaign that Lychgate exported, nor a scenario. For characters or tables, open a campaign and drop the file there.",
    );
  }
  const id = archive
    ? importCampaign(shelf, archive)
    : withScript(name, bytes, (script) => campaignFromScript(shelf, script));
  return c.json({ id }, 201);
});
