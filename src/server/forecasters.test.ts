import { expect, test, vi } from "vitest";
import { served } from "../testing/served.js";
import { Forecasters } from "./forecasters.js";

// At Constitution 10, 42 points of corruption kill. At +4, Ada fails DC 15 half the time.
const ADA = { do: "character.add", name: "Ada", con: 10, fort: 4, hp: 900 };
const WELL = { do: "place.add", name: "Well", taint: { track: "corruption", amount: 42, dc: 15, onSave: 0 } };
const ENTER = { do: "enter", place: "Well" };

async function campaign(steps) {
  const client = await served();
  const { path } = await client.campaign("d20", steps);
  const ask = async (body) => {
    const { text } = await client.send("POST", `/api${path}/forecast`, { token: client.secret, body });
    return JSON.parse(text.trim().split("\n").at(-1));
  };
  return { client, path, ask };
}

test("a forecast starts from the campaign as it stands, with its running timers", async () => {
  const { ask } = await campaign([
    ADA,
    WELL,
    { do: "taint.gain", amount: 1 },
    { do: "wait", for: "23 hours" },
  ]);
  expect((await ask({ steps: [ENTER] })).answer).toMatchObject({
    method: "exact",
    anyoneLost: expect.closeTo(0.5),
  });
  const symptomsAfter = async (time) =>
    Object.keys(
      (await ask({ steps: [{ do: "wait", for: time }], ask: ["symptoms"] })).answer.party.Ada.symptoms,
    );
  expect(await symptomsAfter("59 minutes")).toEqual([]);
  expect(await symptomsAfter("1 hour")).toHaveLength(10);
});

test("a place's DC is solved for", async () => {
  const { client, path, ask } = await campaign([ADA, WELL, { ...WELL, name: "Elsewhere" }]);
  const dials = await client.gm("POST", `${path}/forecast/dials`, { steps: [ENTER] });
  const dcs = dials.filter((dial) => dial.path.at(-1) === "dc");
  expect(dcs).toMatchObject([{ of: "Well", value: 15 }]);
  const { answer } = await ask({
    steps: [dcs[0].edit, ENTER],
    solve: { path: dcs[0].path.join("."), under: 22 },
  });
  expect(answer).toMatchObject({ value: 9, steps: [{ taint: { dc: 9, amount: "42" } }, ENTER] });
});

test("a complaint leads to the input at fault, and a million steps are refused", async () => {
  const { ask } = await campaign([ADA]);
  const steps = [{ steps: [{ do: "leave" }, { do: "taint.gain", dc: "hard" }] }];
  expect(await ask({ steps })).toMatchObject({ path: ["steps", 0, "steps", 1, "dc"] });
  expect((await ask({ steps: [{ do: "leave", times: 1e6 }] })).error).toMatch(/at most 100,000 steps/);
});

test("play goes on during long forecasts, and hanging up on them frees their threads", async () => {
  const { client, path, ask } = await campaign([ADA, WELL]);
  // Hit points that wander have too many states to count, so this uses up the whole budget.
  const endless = {
    steps: [
      {
        times: 20_000,
        steps: [
          { do: "health.damage", amount: "1d20" },
          { do: "health.heal", amount: "1d20" },
        ],
      },
    ],
  };
  const hangUp = new AbortController();
  const start = async () => {
    const { body } = await fetch(`${client.origin}/api${path}/forecast`, {
      method: "POST",
      headers: { authorization: `Bearer ${client.secret}` },
      body: JSON.stringify(endless),
      signal: hangUp.signal,
    });
    return String(Buffer.from((await body.getReader().read()).value));
  };
  for (const first of await Promise.all([start(), start(), start()])) expect(first).toMatch(/^{"progress"/);
  const waiting = ask({ steps: [ENTER] });
  const played = client.gm("POST", `${path}/actions`, { step: { do: "wait", for: "1 hour" } });
  expect(await Promise.race([played, waiting])).toHaveProperty("clock");
  hangUp.abort();
  expect((await waiting).answer.anyoneLost).toBeCloseTo(0.5);
});

/** Threads that do nothing until they are told what to report. */
function idleThreads() {
  const threads = [];
  const forecasters = new Forecasters((report, fail) => {
    const thread = { report, fail, send: vi.fn(), end: vi.fn() };
    threads.push(thread);
    return thread;
  });
  const ask = () => {
    const [hangUp, heard] = [new AbortController(), []];
    const done = (async () => {
      for await (const report of forecasters.ask({}, { steps: [] }, hangUp.signal)) heard.push(report);
    })();
    return { hangUp, heard, done };
  };
  const sentTo = (index, times) => vi.waitFor(() => expect(threads[index].send).toHaveBeenCalledTimes(times));
  return { threads, ask, sentTo };
}

test("a cancelled forecast loses its thread, and the thread that glances is kept for the next edit", async () => {
  const { threads, ask, sentTo } = idleThreads();
  const first = ask();
  await sentTo(0, 1);
  threads[0].report({ answer: "roughly", rough: true });
  await sentTo(1, 1);
  first.hangUp.abort();
  await vi.waitFor(() => expect(threads[1].end).toHaveBeenCalled());

  const second = ask();
  await sentTo(0, 2);
  second.hangUp.abort();
  const third = ask();
  threads[0].report({ answer: "for the second" });
  await sentTo(0, 3);
  threads[0].report({ answer: "for the third" });
  await third.done;
  expect([second.heard, third.heard]).toEqual([[], [{ answer: "for the third" }]]);
  expect(threads[0].end).not.toHaveBeenCalled();
});

test("a glance that will not stop is ended, and a thread that dies is reported and replaced", async () => {
  const { threads, ask, sentTo } = idleThreads();
  const stuck = ask();
  await sentTo(0, 1);
  stuck.hangUp.abort();
  const next = ask();
  await sentTo(1, 1);
  expect(threads[0].end).toHaveBeenCalled();
  threads[1].fail();
  await next.done;
  expect(next.heard).toMatchObject([{ error: expect.stringMatching(/out of memory/) }]);
  ask();
  await sentTo(2, 1);
});
