import { expect, test } from "vitest";
import { sampleSession } from "../testing/monkey.js";
import { exported } from "./exports.js";

function chronicles() {
  const session = sampleSession("d20");
  for (const name of ["Ada", "Bo"]) session.setUp({ do: "character.add", name });
  session.setUp({ do: "show", text: "A <b>bell</b> rings" });
  session.setUp({ do: "whisper", who: "Ada", text: "You know this grave" });
  session.act({ step: { do: "whisper", who: "Bo", text: "Not yet revealed" }, secret: true });
  session.setUp({ do: "taint.gain", who: "Ada", track: "depravity", amount: 1 });
  session.setUp({ do: "show", text: "A slip of the pen" });
  session.act({ step: { do: "undo" } });
  return (what, who) => exported(session, what, { who }).text;
}

test("the GM's chronicle has every secret, and nothing that was undone", () => {
  const text = chronicles()("chronicle");
  expect(text).toContain("You know this grave");
  expect(text).toMatch(/Not yet revealed.*\(secret\)/);
  expect(text).toMatch(/Ada.*depravity/);
  expect(text).not.toContain("A slip of the pen");
});

test("the players' chronicle has what they were told, as text, and a whisper is only in its hearer's", () => {
  const chronicle = chronicles();
  expect(chronicle("players-chronicle")).toContain(String.raw`A \<b\>bell\</b\> rings`);
  expect(chronicle("players-chronicle")).not.toMatch(/this grave|Not yet|depravity/);
  expect(chronicle("players-chronicle", "Ada")).toContain("You know this grave");
  expect(chronicle("players-chronicle", "Bo")).not.toMatch(/this grave|Not yet/);
});

test.each([
  ["👻", "campaign-for-a-player.md"],
  ["夜".repeat(150), `${"夜".repeat(26)}-for-${"夜".repeat(26)}.md`],
])("a file named after %.5s has a name that a disk will take", (name, file) => {
  const session = sampleSession("d20");
  session.configure({ name });
  session.setUp({ do: "character.add", name });
  expect(exported(session, "players-chronicle", { who: name }).name).toBe(file);
});
