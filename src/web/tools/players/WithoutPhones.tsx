import { MonitorUp } from "lucide-react";
import type { ReactElement } from "react";
import { SaveToFile } from "../../gm/SaveToFile.js";
import { useTable } from "../../gm/table.js";
import { answerTo } from "../../net/request.js";
import { Button } from "../../ui/Button.js";

/** What the site has in place of invitations. */
export function WithoutPhones({ onProblem }: { onProblem(error: Error): void }): ReactElement {
  const { api } = useTable();
  const openScreen = async (): Promise<void> => {
    // Opened before anything is awaited, or the browser would take it for an unwanted pop-up.
    const screen = window.open("", "lychgate-shared-screen", "popup,width=1280,height=720");
    if (!screen)
      throw new Error("The browser blocked the window. Allow pop-ups for this site, and try again.");
    const { links } = await answerTo(api.links[":seat"].$put({ param: { seat: "screen" } }));
    const path = links.find(({ who }) => who === null)?.path ?? "";
    screen.location.href = new URL(path.replace("/play", "play.html"), location.href).href;
    screen.focus();
  };
  return (
    <>
      <div className="panel row">
        <p className="grow">
          The shared screen shows the players only what they know. Drag it to a TV, or share it in a call.
        </p>
        <Button look="primary" icon={MonitorUp} onClick={() => openScreen().catch(onProblem)}>
          Open the shared screen
        </Button>
      </div>
      <div className="panel stack">
        <h3>Inviting phones needs the installed app</h3>
        <SaveToFile>
          A web page cannot answer phones on your Wi-Fi. Save this campaign, start Lychgate on a computer as
          its README says, and choose “Import a campaign” there. Everything comes with it.
        </SaveToFile>
      </div>
    </>
  );
}
