import { expect, test } from "vitest";
import { served } from "../testing/served.js";

test("a picture goes only to those who hold it, and its page's notes to nobody", async () => {
  const lychgate = await served();
  const party = ["Ada", "Bo"].map((name) => ({ do: "character.add", name }));
  const { path, tokens } = await lychgate.campaign("d20", party);
  const act = (step) => lychgate.gm("POST", `${path}/actions`, { step });
  const { id } = await lychgate.gm("POST", `${path}/images?name=tam.webp`, "RIFF....WEBP");
  const asked = (route) =>
    Promise.all(tokens.map((token) => lychgate.send("GET", `/player${route}`, { token })));
  const statuses = async () => (await asked(`/images/${id}`)).map(({ status }) => status);

  await act({ do: "page.save", title: "The murderer", gmNotes: "He drowned her.", picture: id });
  expect(await asked(`/images/${id}`)).toEqual(await asked("/images/none"));
  await act({ do: "page.show", page: "The murderer", who: "Ada", pictureOnly: true });
  expect(await statuses()).toEqual([200, 404, 404]);
  expect(JSON.stringify(await asked(""))).not.toMatch(/murderer|drowned/);
  await act({ do: "page.show", page: "The murderer" });
  expect(await statuses()).toEqual([200, 200, 200]);
  await act({ do: "page.take-back", page: "The murderer" });
  expect(await statuses()).toEqual([404, 404, 404]);
});
