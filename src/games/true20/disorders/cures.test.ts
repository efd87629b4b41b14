import { expect, test } from "vitest";
import { ada } from "../../../testing/true20.js";

const left = (t) => t.sheet().disorders;
const inCare = (inputs, disorders = ["paranoia"], others = []) =>
  ada({ disorders }, { others }).do("disorder.treat", { who: "Ada", ...inputs });

test("a new level allows a Will save of 15 for each disorder, and a success removes all its stacks", () => {
  const t = ada({ disorders: { mania: 1, paranoia: 3, obsession: 1 } }).do("level.gain", {}, [15, 14, 15]);
  expect(left(t)).toEqual({ obsession: 1 });
});

test("a weakened mind comes first, at −2 an instance, and blocks the rest", () => {
  const t = ada({ disorders: { paranoia: 1, "weakened-mind": 2 } });
  expect(left(t.do("level.gain", {}, [18]))).toEqual({ paranoia: 1, "weakened-mind": 2 });
  expect(left(t.do("level.gain", {}, [19, 15]))).toEqual({});
  expect(t.sheet().cha).toBe(0);
});

test("sociopathy's drain outlasts its cure", () => {
  const t = ada({ disorders: { "sociopathic-tendencies": 2 } }).do("level.gain", {}, [15]);
  expect([left(t), t.sheet().cha]).toEqual([{}, -2]);
});

test("a cure ends withdrawal", () => {
  const t = ada({ disorders: ["addiction"] })
    .wait("1 day", [1])
    .do("level.gain", {}, [17]);
  expect([t.sheet().will, t.character().state.timers]).toEqual([0, []]);
});

test("personal care allows one save a month, for one disorder, until none is left", () => {
  const t = inCare({ disorder: "mania" }, ["paranoia", "mania"]).wait("29 days");
  expect(left(t.wait("1 day", [14]))).toEqual({ paranoia: 1, mania: 1 });
  expect(left(t.wait("30 days", [15]))).toEqual({ paranoia: 1 });
  expect(left(t.wait("90 days", [15]))).toEqual({});
  expect(t.refusal("disorder.discharge")).toBe("Ada is not in care.");
});

test("care treats a weakened mind before what was asked for", () => {
  const t = inCare({ disorder: "paranoia" }, ["paranoia", "weakened-mind"]);
  expect(left(t.wait("30 days", [17]))).toEqual({ paranoia: 1 });
});

test("an odd occurrence starts the month of personal care again, but not a sanitarium's", () => {
  const shocked = (care) => inCare({ care }).wait("20 days").do("sanity.save", { shock: "corpse" }, [20]);
  expect(left(shocked("personal").wait("29 days").wait("1 day", [15]))).toEqual({});
  expect(left(shocked("sanitarium").wait("10 days", [20]))).toEqual({});
});

test.each([[{ psychiatrist: "Rao" }], [{ psychiatristBonus: 4 }]])("%j Aids at 10, for +2", (doctor) => {
  const t = inCare(doctor, ["paranoia"], [{ name: "Rao", skills: { "Knowledge (behavioral sciences)": 4 } }]);
  expect(left(t.wait("60 days", [5, 14, 6, 12]))).toEqual({ paranoia: 1 });
  expect(left(t.wait("30 days", [6, 13]))).toEqual({});
});

test.each([1, 5])("a sanitarium at −%i rolls after a month, and then fortnightly", (penalty) => {
  const t = inCare({ care: "sanitarium", penalty }).wait("29 days");
  expect(left(t.wait("1 day", [14 + penalty]).wait("13 days"))).toEqual({ paranoia: 1 });
  expect(left(t.wait("1 day", [15 + penalty]))).toEqual({});
});

test("a patient who leaves makes no save, and the sound need no care", () => {
  expect(left(inCare({}).do("disorder.discharge").wait("60 days"))).toEqual({ paranoia: 1 });
  expect(ada().refusal("disorder.treat", { who: "Ada" })).toBe("Ada has no disorder to treat.");
});
