import { Hono } from "hono";
import { BadInput, custom, duration, list, number, optional, text } from "../../engine/index.js";
import type { Forecast } from "../../forecast/result.js";
import { ruleSetFrom } from "../../games/own/shelf.js";
import {
  enduranceOf,
  OUT_OF_PLAY,
  ruleSetsView,
  STAND_IN,
  trialView,
  trialWorld,
} from "../../views/rule-sets.js";
import { record, step, withBody } from "../body.js";
import type { CampaignEnv } from "../context.js";
import { internal } from "./internal.js";

const trial = {
  set: custom({ label: "Rule set" }, ruleSetFrom),
  replaces: optional(text({ label: "Replaces" })),
  values: record("The character's numbers"),
};

/** For the editor. None of them stores anything. */
export const ruleSetRoutes = new Hono<CampaignEnv>()
  .get("/rule-sets", internal, (c) => c.json(ruleSetsView(c.var.room.session.campaign)))
  .post(
    "/rule-sets/trial",
    internal,
    withBody({ ...trial, steps: list({ label: "Steps" }, step), seed: number({ label: "Seed", max: 1e9 }) }),
    (c) => {
      const body = c.req.valid("json");
      return c.json(trialView(trialWorld(c.var.room.session.campaign, body), body.steps, body.seed));
    },
  )
  .post(
    "/rule-sets/endurance",
    internal,
    withBody({
      ...trial,
      step,
      between: optional(duration({ label: "Time between" })),
      broken: text({ label: "Broken" }),
    }),
    async (c) => {
      const { step: repeated, between, broken, ...body } = c.req.valid("json");
      const world = trialWorld(c.var.room.session.campaign, body);
      const round = [repeated, ...(between ? [{ do: "wait", for: between }] : [])];
      let isExact = true;
      const endurance = await enduranceOf(async (times) => {
        const inquiry = { steps: [{ times, steps: round }], first: [], take: [], ask: [] };
        // The first answer will do, though it may be rough: another keystroke is on its way.
        for await (const report of c.var.forecasters.ask(world, inquiry, c.req.raw.signal)) {
          if ("error" in report) throw new BadInput(report.error);
          if (!("answer" in report)) continue;
          const { lost, plights, method } = report.answer as Forecast;
          isExact &&= method === "exact";
          return (broken === OUT_OF_PLAY ? lost[STAND_IN] : plights[STAND_IN]?.[broken]) ?? 0;
        }
        throw new BadInput("The forecast was cancelled.");
      });
      return c.json({ ...endurance, isExact });
    },
  );
