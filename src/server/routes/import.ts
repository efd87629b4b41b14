import { Hono } from "hono";
import { BadInput, choice, type Field, group, list, number, optional, text } from "../../engine/index.js";
import { archiveIn } from "../../formats/archive.js";
import { importStep } from "../../formats/import-step.js";
import { propose, USES } from "../../formats/proposal.js";
import { readFile } from "../../formats/read.js";
import { isScenario, withScript } from "../../formats/scenario-file.js";
import { LARGEST_PARTY } from "../../games/common/roster.js";
import { MOST_TABLES, tableFields } from "../../games/common/tables/save.js";
import { campaignOf } from "../../games/index.js";
import { importCampaign } from "../../store/archive.js";
import { campaignFromScript } from "../../store/samples.js";
import { bodyOf, type CampaignEnv, type Env, fileName, record, showGm } from "../context.js";

const cells: Field<Record<string, string>> = {
  ...record("Values"),
  read: (raw, campaign) =>
    Object.fromEntries(
      Object.entries(record("Values").read(raw, campaign)).map(([name, value]) => [name, String(value)]),
    ),
};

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

/** A file's bytes are the body of a request that reads it. */
export const importRoutes = new Hono<CampaignEnv>()
  .post("/import/preview", async (c) => {
    const bytes = new Uint8Array(await c.req.arrayBuffer());
    const archive = archiveIn(bytes);
    if (archive) return c.json({ campaign: archive.settings.name });
    if (isScenario(bytes)) return c.json({ scenario: withScript(fileName(c), bytes, ({ name }) => name) });
    const reading = await readFile(bytes, c.req.query("name"));
    return c.json(propose(campaignOf(c.var.room.session.world), reading));
  })
  .post("/import", async (c) => {
    const { position, ...accepted } = await bodyOf(c, {
      creatures: list({ label: "Characters", most: LARGEST_PARTY }, creature),
      tables: list({ label: "Tables", most: MOST_TABLES }, group({ label: "Table" }, tableFields)),
      position: optional(number({ label: "Position", min: 0, max: Number.MAX_SAFE_INTEGER })),
    });
    const { session } = c.var.room;
    session.act({ step: importStep(campaignOf(session.world), accepted), position, secret: false });
    return showGm(c);
  });

export const campaignImportRoutes = new Hono<Env>().post("/import", async (c) => {
  const { shelf } = c.var;
  const bytes = new Uint8Array(await c.req.arrayBuffer());
  const archive = archiveIn(bytes);
  if (!archive && !isScenario(bytes)) {
    throw new BadInput(
      "This is not a campaign that Lychgate exported, nor a scenario. For characters or tables, open a campaign and drop the file there.",
    );
  }
  const id = archive
    ? importCampaign(shelf, archive)
    : withScript(fileName(c), bytes, (script) => campaignFromScript(shelf, script));
  return c.json({ id }, 201);
});
