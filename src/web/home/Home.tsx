import { Play, Plus, SunMoon } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { GameOffer } from "../../views/home.js";
import { shelfApi, upload } from "../net/gm.js";
import { answerTo } from "../net/request.js";
import { useFetched } from "../net/useFetched.js";
import { Button } from "../ui/Button.js";
import { FileButton, takingFiles } from "../ui/FileButton.js";
import { Problem } from "../ui/Problem.js";
import { switchTheme } from "../ui/theme.js";
import { Campaigns } from "./Campaigns.js";
import { NewCampaign } from "./NewCampaign.js";
import { Notice } from "./Notice.js";
import { openCampaign } from "./navigate.js";
import "./home.css";

export function Home(): ReactElement | null {
  const [version, setVersion] = useState(0);
  const { data: home, error } = useFetched(() => shelfApi.home.$get(), version);
  const [creating, setCreating] = useState(false);
  const [problem, setProblem] = useState<Error>();
  if (error) return <Notice>{error.message}</Notice>;
  if (!home) return null;
  const playSample = ({ id }: GameOffer): void =>
    void answerTo(shelfApi.campaigns.$post({ json: { game: id, sample: true } })).then(
      openCampaign,
      setProblem,
    );
  const bringBack = (file: File): void => void upload(shelfApi.import, file).then(openCampaign, setProblem);
  return (
    <main className="home" {...takingFiles(bringBack)}>
      <div className="masthead">
        <img src="/assets/lychgate.svg" alt="" width={54} height={54} />
        <div className="grow">
          <h1>Lychgate</h1>
          <p className="muted">Keeps the clock, the dice and the secrets of a horror campaign.</p>
        </div>
        <div className="row">
          <Button look="ghost" icon={SunMoon} label="Dark or light" onClick={switchTheme} />
          <FileButton onFile={bringBack}>Import a campaign</FileButton>
          <Button look="primary" icon={Plus} onClick={() => setCreating(true)}>
            New campaign
          </Button>
        </div>
      </div>
      <Problem error={problem} />
      <Campaigns campaigns={home.campaigns} onChange={() => setVersion(version + 1)} onProblem={setProblem} />
      <section className="stack" aria-labelledby="samples">
        <h2 id="samples" className="eyebrow">
          {home.campaigns.length ? "Sample adventures" : "New here? Begin with a sample adventure"}
        </h2>
        <div className="samples">
          {home.games.map((game) => (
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
      <p className="muted small">
        Campaigns are kept in {home.folder}. Lychgate is unofficial, and no substitute for the books.
      </p>
      {creating && <NewCampaign games={home.games} onClose={() => setCreating(false)} />}
    </main>
  );
}
