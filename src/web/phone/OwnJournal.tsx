import { type ReactElement, useState } from "react";
import type { PlayerLine } from "../../views/player.js";
import type { GuestApi } from "../net/routes.js";
import { useFetched } from "../net/useFetched.js";
import { Button } from "../ui/Button.js";
import { keyed } from "../ui/keyed.js";

/** As many as a view holds. */
const PAGE = 30;

export function OwnJournal({
  latest,
  api,
}: {
  readonly latest: readonly PlayerLine[];
  readonly api?: GuestApi;
}): ReactElement {
  const [wanted, setWanted] = useState(PAGE);
  const call = api && wanted > PAGE ? () => api.journal.$get({ query: { lines: String(wanted) } }) : null;
  const lines = useFetched(call, [wanted, latest]).data ?? latest;
  const [newest] = latest;
  return (
    <div>
      <h2 className="eyebrow">Your journal</h2>
      <p className="sr-only" role="status">
        {newest?.tone !== "aloud" && newest?.text}
      </p>
      {lines.length === 0 && <p className="muted">Nothing has befallen you. Yet.</p>}
      <ol className="plain own-journal">
        {keyed(lines, ({ text }) => text).map(([key, { when, text, tone }], index) => (
          <li key={key}>
            {when !== lines[index - 1]?.when && <span className="when">{when}</span>}
            <span className={tone}>{text}</span>
          </li>
        ))}
      </ol>
      {api && lines.length >= wanted && <Button onClick={() => setWanted(wanted * 2)}>Earlier</Button>}
    </div>
  );
}
