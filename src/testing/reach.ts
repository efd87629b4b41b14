/** The kinds of event, timer and part in some entries, as `surface.txt` names them: "event note.made". */
export function kindsIn(entries) {
  const kinds = new Set();
  const inHolder = (path, value) => {
    const [key, id] = path;
    if (key === "timers") for (const { kind } of value) kinds.add(`timer ${kind}`);
    if (key === "parts") for (const each of id ? [id] : Object.keys(value)) kinds.add(`part ${each}`);
    if (!key) for (const [each, held] of Object.entries(value)) inHolder([each], held);
  };
  for (const { events, changes } of entries) {
    for (const { kind } of events) kinds.add(`event ${kind}`);
    for (const { path, to } of changes) {
      if (to !== undefined) inHolder(/^(characters|places)$/.test(path[0]) ? path.slice(2) : path, to);
    }
  }
  return kinds;
}
