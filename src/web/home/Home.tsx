import { Play, Plus, SunMoon } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { GameOffer } from "../../views/home.js";
import { shelfApi, upload } from "../net/gm.js";
import { useBrowserHost } from "../net/host.js";
import { answerTo } from "../net/request.js";
import { useFetched } from "../net/useFetched.js";
import { Button } from "../ui/Button.js";
import { FileButton, takingFiles } from "../ui/FileButton.js";
import { Problem } from "../ui/Problem.js";
import { switchTheme } from "../ui/theme.js";
import { Campaigns } from "./Campaigns.js";
import { HostNews } from "./HostNews.js";
import { NewCampaign } from "./NewCampaign.js";
import { Notice } from "./Notice.js";
import { openCampaign } from "./navigate.js";
import { Pitch } from "./Pitch.js";
import "./home.css";
import "./welcome.css";

const KEPT_IN_BROWSER = {
  kept: "Campaigns stay in this browser, and nothing is sent anywhere. Clearing its data erases them, so save yours to a file now and then.",
  evictable:
    "Campaigns stay in this browser, and nothing is sent anywhere. It may clear them to make room, or after a week away, so save yours to a file after each game.",
  none: "Nothing is sent anywhere.",
};

export function Home(): ReactElement {
  const [version, setVersion] = useState(0);
  const { data: home, error } = useFetched(() => shelfApi.home.$get(), version);
  const [creating, setCreating] = useState(false);
  const [problem, setProblem] = useState<Error>();
  const host = useBrowserHost();
  const [opening, setOpening] = useState<string>();
  if (error) return <Notice>{error.message}</Notice>;
  const games = home?.games ?? host?.offers;
  const isNewcomer = games && !home?.campaigns.length;
  const open = (name: string, making: () => Promise<{ id: string }>): void => {
    if (opening) return;
    setOpening(name);
    setProblem(undefined);
    making()
      .then(openCampaign, setProblem)
      .finally(() => setOpening(undefined));
  };
  const playSample = ({ id, sample }: GameOffer): void =>
    open(sample.name, () => answerTo(shelfApi.campaigns.$post({ json: { game: id, sample: true } })));
  const bringBack = (file: File): void => open(file.name, () => upload(shelfApi.import, file));
  return (
    <main className="home" {...takingFiles(bringBack)}>
      <div className="masthead">
        <img src="assets/lychgate.svg" alt="" width={54} height={54} />
        <div className="grow">
          <h1>Lychgate</h1>
          <p className="muted">
            The game master's companion for horror: its rules, its clock and its secrets.
          </p>
        </div>
        <div className="row">
          <Button look="ghost" icon={SunMoon} label="Dark or light" onClick={switchTheme} />
          <FileButton onFile={bringBack}>Import a campaign</FileButton>
          <Button look="primary" icon={Plus} disabled={!games} onClick={() => setCreating(true)}>
            New campaign
          </Button>
        </div>
      </div>
      <HostNews />
      <p className="opening" role="status">
        {opening && `Opening ${opening}…`}
      </p>
      <Problem error={problem} />
      {home && <Campaigns {...home} onChange={() => setVersion(version + 1)} onProblem={setProblem} />}
      {games && (
        <section className="stack" aria-labelledby="samples">
          <h2 id="samples" className="eyebrow">
            {isNewcomer ? "New here? Begin with a sample adventure" : "Sample adventures"}
          </h2>
          <div className="samples">
            {games.map((game) => (
              <article key={game.id} className="panel stack">
                <p className="eyebrow">{game.name}</p>
                <h3>{game.sample.name}</h3>
                <p className="muted small grow">{game.sample.description}</p>
                <Button icon={Play} label={`Play ${game.sample.name}`} onClick={() => playSample(game)}>
                  Play
                </Button>
              </article>
            ))}
          </div>
        </section>
      )}
      {isNewcomer && <Pitch />}
      {games && (
        <p className="muted small">
          {host ? KEPT_IN_BROWSER[host.storage ?? "evictable"] : `Campaigns are kept in ${home?.folder}.`}{" "}
          Lychgate is unofficial, and no substitute for the books.
        </p>
      )}
      {creating && games && <NewCampaign games={games} onClose={() => setCreating(false)} />}
    </main>
  );
}
