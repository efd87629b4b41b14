import { Wifi } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { Invitations } from "../../../views/live.js";
import { useTable } from "../../gm/table.js";
import { api, useFetched } from "../../net/gm.js";
import { Button } from "../../ui/Button.js";
import { Problem } from "../../ui/Problem.js";
import { Segmented } from "../../ui/Segmented.js";
import { Seat } from "./Seat.js";
import { Secrecy } from "./Secrecy.js";
import "./players.css";

export default function Players(): ReactElement | null {
  const { view, path, change } = useTable();
  const [version, setVersion] = useState(0);
  const [chosenOrigin, setOrigin] = useState<string>();
  const [problem, setProblem] = useState<Error>();
  const invitations = useFetched<Invitations>(`${path}/invitations`, `${version} ${view.revision}`).data;
  if (!invitations) return null;
  const { invited, origins, links, tracks } = invitations;
  const request = (method: string, route: string, body?: object): Promise<void> =>
    api(method, path + route, body).then(() => setVersion(version + 1), setProblem);
  const invite = async (): Promise<void> => {
    await request("POST", "/invitations", { invited: true });
    // With the app rolling everything, no check would ever reach a phone.
    if (view.settings.dice === "app") await change("PATCH", "", { dice: "players" }).catch(setProblem);
  };
  const isOpen = invited && links.length > 0;
  const origin = chosenOrigin ?? origins[0] ?? location.origin;
  const seats = [...view.characters, { id: null, name: "Shared screen" }];
  return (
    <div className="players">
      <div className="stack">
        {isOpen ? (
          <div className="row">
            <p className="muted grow">
              {origins.length
                ? "Each player scans their own code. A link works until you revoke it."
                : "This computer is on no network, so the links open only here."}
            </p>
            {origins.length > 1 && (
              <Segmented
                label="Network"
                options={origins.map((id) => ({ id, label: new URL(id).hostname }))}
                value={origin}
                onChange={setOrigin}
              />
            )}
            {invitations.canShut && (
              <Button small onClick={() => request("POST", "/invitations", { invited: false })}>
                Close to the network
              </Button>
            )}
          </div>
        ) : (
          <div className="panel row">
            <p className="grow">
              Players need no account and no app: only the same Wi-Fi. Inviting them opens Lychgate to your
              local network, where your own screen still needs your secret link.
            </p>
            <Button look="primary" icon={Wifi} onClick={invite}>
              Invite players
            </Button>
          </div>
        )}
        <Problem error={problem} />
        <ul className="plain seats">
          {seats.map(({ id, name }) => {
            const link = isOpen ? links.find(({ who }) => who === id) : undefined;
            const route = `/links/${id ?? "screen"}`;
            return (
              <Seat
                key={id}
                name={name}
                route={route}
                url={link && origin + link.path}
                online={id !== null && view.online.includes(id)}
                onLink={isOpen ? (method) => request(method, route) : undefined}
              />
            );
          })}
        </ul>
      </div>
      <Secrecy
        tracks={tracks}
        onChange={(track, visibility) => request("PUT", "/visibility", { track, visibility })}
      />
    </div>
  );
}
