import { useState } from "react";
import type { LiveView } from "../../views/live.js";
import type { Table } from "./table.js";

/** The ticked characters. They outlast a reload and a change of name, but not the tab: next week begins with none. */
export function useTicks({ id, characters }: LiveView): Pick<Table, "selected" | "select"> {
  const key = `lychgate:ticked:${id}`;
  const [ticked, setTicked] = useState<readonly number[]>(() =>
    JSON.parse(sessionStorage.getItem(key) ?? "[]"),
  );
  return {
    selected: ticked.flatMap((id) => characters.find((each) => each.id === id)?.name ?? []),
    select(names) {
      const ids = names.flatMap((name) => characters.find((each) => each.name === name)?.id ?? []);
      sessionStorage.setItem(key, JSON.stringify(ids));
      setTicked(ids);
    },
  };
}
