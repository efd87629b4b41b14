import { Eye } from "lucide-react";
import { type ReactElement, useState } from "react";
import { renderSVG } from "uqr";
import { useTable } from "../../gm/table.js";
import { useFetched } from "../../net/useFetched.js";
import { Guest } from "../../phone/Guest.js";
import { Button } from "../../ui/Button.js";
import { Dialog } from "../../ui/Dialog.js";
import { addressOf } from "../../ui/svg.js";

interface SeatProps {
  readonly name: string;
  /** A character's id, or `screen`. */
  readonly seat: string;
  readonly url?: string;
  readonly online: boolean;
  /** `$put` makes a new link and `$delete` revokes it. Absent until players are invited. */
  readonly onLink?: (method: "$put" | "$delete") => void;
}

/** One player's way in, or the shared screen's. */
export function Seat({ name, seat, url, online, onLink }: SeatProps): ReactElement {
  const { view, api } = useTable();
  const [peeking, setPeeking] = useState(false);
  const seen = useFetched(
    peeking ? () => api.links[":seat"].view.$get({ param: { seat } }) : null,
    view.revision,
  ).data;
  return (
    <li className="panel stack">
      <div className="row">
        <h3 className="grow">{name}</h3>
        {online && <span className="tag relief">Connected</span>}
      </div>
      {url && (
        <>
          <img src={addressOf(renderSVG(url, { border: 3 }))} alt={`QR code for ${name}`} />
          <input
            readOnly
            aria-label={`Link for ${name}`}
            value={url}
            onFocus={(event) => event.target.select()}
          />
        </>
      )}
      <div className="row">
        <Button small icon={Eye} label={`Their view: ${name}`} onClick={() => setPeeking(true)}>
          Their view
        </Button>
        {onLink && (
          <Button small look="ghost" onClick={() => onLink(url ? "$delete" : "$put")}>
            {url ? "Revoke" : "Make a link"}
          </Button>
        )}
      </div>
      {peeking && (
        <Dialog title={`Exactly what ${name} sees`} onClose={() => setPeeking(false)}>
          <div className="peek">{seen && <Guest view={seen} />}</div>
        </Dialog>
      )}
    </li>
  );
}
