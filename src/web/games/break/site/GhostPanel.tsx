import { HeartHandshake, Pencil } from "lucide-react";
import { type ReactElement, useState } from "react";
import { capitalised } from "../../../../engine/words.js";
import type { SitePicture } from "../../../../games/break/site/picture.js";
import { useTable } from "../../../gm/table.js";
import { Button } from "../../../ui/Button.js";
import { Segmented } from "../../../ui/Segmented.js";
import type { PlaceProps } from "../../screens.js";
import { Facts } from "./Facts.js";
import { Omens } from "./Omens.js";
import { Rite } from "./Rite.js";
import { Targets } from "./Targets.js";

const PAGES = { rite: Rite, nature: Nature, omens: OwnOmens, targets: Targets };

type Page = keyof typeof PAGES;

export function GhostPanel(props: PlaceProps<SitePicture>): ReactElement {
  const { run, openTool } = useTable();
  const [page, turnTo] = useState<Page>("rite");
  const { ghost, haunt } = props.picture;
  const { name: place } = props.place;
  const Shown = PAGES[page];
  return (
    <section className="panel stack ghost-panel" aria-label="The ghost">
      <div className="row">
        <h3>{ghost.name}</h3>
        <span className="grow">
          <span className={`tag ${haunt.state === "placated" || haunt.state === "gone" ? "relief" : "harm"}`}>
            {capitalised(haunt.state)}
          </span>
        </span>
        <div className="row no-print">
          {(haunt.state === "haunting" || haunt.state === "manifested") && (
            <Button
              small
              look="ghost"
              icon={HeartHandshake}
              title="The hauntings stop and the jinxes lift, until it is provoked"
              onClick={() => run({ do: "site.placate", place })}
            >
              Placate
            </Button>
          )}
          <Button small look="ghost" icon={Pencil} onClick={() => openTool("site-ghost", place)}>
            Edit the ghost
          </Button>
        </div>
      </div>
      <div className="no-print">
        <Segmented
          label="About the ghost"
          options={(Object.keys(PAGES) as Page[]).map((id) => ({ id, label: capitalised(id) }))}
          value={page}
          onChange={turnTo}
        />
      </div>
      <Shown {...props} />
    </section>
  );
}

function Nature({ picture: { ghost, haunt, combat, ...map } }: PlaceProps<SitePicture>): ReactElement {
  const end = map[haunt.throwsTo];
  const due = "No table: you are told when one is due.";
  return (
    <Facts
      facts={{
        Tether: ghost.tether ?? "Not written yet.",
        Themes: ghost.themes ?? "Not written yet.",
        Temperament: `Its wave throws the party to the ${haunt.throwsTo}${end ? ` (${end})` : ""}.`,
        ...(ghost.manifests === "fights" && {
          "If it fights": ghost.adversary?.entry,
          "Its numbers": combat || "Not written yet. Edit the ghost to give them.",
        }),
        Encounters: haunt.encounters ?? due,
        Jinxes: haunt.jinxes ?? due,
        Injuries: haunt.injuries ?? due,
      }}
    />
  );
}

function OwnOmens({ picture: { ghost, haunt, nextOmen } }: PlaceProps<SitePicture>): ReactElement {
  if (haunt.omens) return <p className="muted">Its omens are rolled on your table “{haunt.omens}”.</p>;
  if (!ghost.omens.length)
    return (
      <p className="muted">
        It has no omens of its own, so common ones are used. Edit the ghost to write some.
      </p>
    );
  return <Omens omens={ghost.omens} next={nextOmen % ghost.omens.length} />;
}
