import { Wifi } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useTable } from "../../gm/table.js";
import { useBrowserHost } from "../../net/host.js";
import { useFetched } from "../../net/useFetched.js";
import { Button } from "../../ui/Button.js";
import { Problem } from "../../ui/Problem.js";
import { Segmented } from "../../ui/Segmented.js";
import { Seat } from "./Seat.js";
import { Secrecy } from "./Secrecy.js";
import { WithoutPhones } from "./WithoutPhones.js";
import "./players.css";

export default function Players(): ReactElement | null {
  const { view, api, change } = useTable();
  const [version, setVersion] = useState(0);
  const [chosenOrigin, setOrigin] = useState<string>();
  const [problem, setProblem] = useState<Error>();
  const invitations = useFetched(() => api.invitations.$get(), [version, view.revision]).data;
  const isSite = useBrowserHost() !== null;
  if (!invitations) return null;
  const { invited, origins, links, tracks } = invitations;
  const refresh = (call: Promise<unknown>): Promise<void> =>
    call.then(() => setVersion(version + 1), setProblem);
  const invite = async (): Promise<void> => {
    await refresh(api.invitations.$post({ json: { invited: true } }));
    // With the app rolling everything, no check would ever reach a phone.
    if (view.settings.dice === "app")
      await change(() => api.index.$patch({ json: { dice: "players" } })).catch(setProblem);
  };
  const isOpen = !isSite && invited && invitations.hasLinked;
  const origin = chosenOrigin ?? origins[0] ?? location.origin;
  const seats = [...view.characters, { id: null, name: "Shared screen" }];
  return (
    <div className="players">
      <div className="stack">
        {isSite ? (
          <WithoutPhones onProblem={setProblem} />
        ) : isOpen ? (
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
              <Button small onClick={() => refresh(api.invitations.$post({ json: { invited: false } }))}>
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
            const param = { seat: String(id ?? "screen") };
            return (
              <Seat
                key={id}
                name={name}
                seat={param.seat}
                url={link && origin + link.path}
                online={id !== null && view.online.includes(id)}
                onLink={isOpen ? (method) => refresh(api.links[":seat"][method]({ param })) : undefined}
              />
            );
          })}
        </ul>
      </div>
      <Secrecy
        tracks={tracks}
        onChange={(track, visibility) => refresh(api.visibility.$put({ json: { track, visibility } }))}
      />
    </div>
  );
}
