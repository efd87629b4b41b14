import { Hono } from "hono";
import { stream } from "hono/streaming";
import { BadInput, custom, group, list, number, optional, text } from "../../engine/index.js";
import { beatsOf, readSteps, type WrittenStep, writtenOut } from "../../engine/steps.js";
import { knobsIn } from "../../views/forecasts.js";
import { withBody } from "../body.js";
import type { CampaignEnv } from "../context.js";

/** Read after the rest of the body, so that a complaint's path is the one that a scenario would give. */
const steps = custom({ label: "Scenes", initial: [] }, (raw) => raw);
const scenesIn = (raw: unknown): WrittenStep[] => readSteps(raw).map(writtenOut);

const MOST_EDITS = 200;

const first = custom({ label: "Changes to places, to suppose", initial: [] }, (raw) => {
  const edits = readSteps(raw)
    .flatMap(beatsOf)
    .map(({ step }) => step);
  if (edits.length <= MOST_EDITS && edits.every((step) => step.do === "place.edit")) return edits;
  throw new BadInput(`Only "place.edit" can be supposed, at most ${MOST_EDITS} times.`);
});

const solving = group(
  { label: "Number to solve for" },
  {
    path: text({ label: "Path" }),
    under: number({ label: "The limit", min: 0, max: 100, fractions: true }),
  },
);

export const forecastRoutes = new Hono<CampaignEnv>()
  .post("/forecast/dials", withBody({ steps, first }), (c) => {
    const body = c.req.valid("json");
    return c.json(knobsIn(c.var.room.session.world, { steps: scenesIn(body.steps), first: body.first }));
  })
  // The reply is a line of JSON for each report. Hanging up cancels it.
  .post(
    "/forecast",
    withBody({
      steps,
      first,
      take: list({ label: "Offers that are taken up" }, text({ label: "Offer" })),
      ask: list({ label: "Fields to forecast" }, text({ label: "Field" })),
      solve: optional(solving),
    }),
    async (c) => {
      const { solve, ...body } = c.req.valid("json");
      const inquiry = {
        ...body,
        steps: scenesIn(body.steps),
        solve: solve && { path: solve.path.split("."), limit: solve.under / 100 },
      };
      const reports = c.var.forecasters.ask(c.var.room.session.world, inquiry, c.req.raw.signal);
      c.header("Content-Type", "application/x-ndjson");
      return stream(c, async (reply) => {
        for await (const report of reports) await reply.writeln(JSON.stringify(report));
      });
    },
  );
