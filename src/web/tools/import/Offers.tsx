import { type ReactElement, type ReactNode, useState } from "react";
import { loosely } from "../../../engine/input/lookup.js";
import type { RuleSet } from "../../../games/own/rule-set.js";
import { useTable } from "../../gm/table.js";
import { openCampaign } from "../../home/navigate.js";
import { shelfApi, upload } from "../../net/gm.js";
import { Button } from "../../ui/Button.js";
import { Problem } from "../../ui/Problem.js";

/** What can be done with a file, by the words on its button. The last is the usual one. */
type Uses = Readonly<Record<string, () => Promise<void>>>;

interface NamedFile {
  readonly name: string;
  readonly source: File;
}

function Offer({ uses, children }: { readonly uses: Uses; readonly children: ReactNode }): ReactElement {
  const [problem, setProblem] = useState<Error>();
  return (
    <>
      <div className="row">
        <p className="grow">{children}</p>
        {Object.entries(uses).map(([label, use], index, all) => (
          <Button
            key={label}
            look={index === all.length - 1 ? "primary" : undefined}
            onClick={() => use().catch(setProblem)}
          >
            {label}
          </Button>
        ))}
      </div>
      <Problem error={problem} />
    </>
  );
}

function asCampaign(source: File): Uses {
  return { "Open it as a new campaign": () => upload(shelfApi.import, source).then(openCampaign) };
}

export function CampaignOffer({ name, source }: NamedFile): ReactElement {
  return (
    <Offer uses={asCampaign(source)}>
      This is the whole campaign “{name}”. The one that is open stays as it is.
    </Offer>
  );
}

export function ScenarioOffer({ name, source }: NamedFile): ReactElement {
  const { api, openTool } = useTable();
  const add = async (): Promise<void> => openTool("prepare", (await upload(api.adventures, source)).name);
  return (
    <Offer uses={{ ...asCampaign(source), "Add it to this campaign": add }}>
      This is the scenario “{name}”.
    </Offer>
  );
}

export function RuleSetOffer({ set }: { readonly set: RuleSet }): ReactElement {
  const { view, act, openTool } = useTable();
  const isKnown = view.pictures.ruleSets.some((name) => loosely(name) === loosely(set.name));
  const add = (): Promise<void> =>
    act({ do: "ruleset.save", set }).then(() => openTool("rule-sets", set.name));
  return (
    <Offer uses={{ [isKnown ? "Replace the one of that name" : "Add it to this campaign"]: add }}>
      This is the rule set “{set.name}”. <span className="muted">{set.about}</span>
    </Offer>
  );
}

export function couldBePage({ name, type }: File): boolean {
  return /\.(md|markdown)$/i.test(name) || type.startsWith("image/");
}

export function PageOffer({ source }: { readonly source: File }): ReactElement {
  const { api, openTool } = useTable();
  const keep = async (): Promise<void> => openTool("pages", (await upload(api.pages, source)).title);
  return (
    <Offer uses={{ "Keep it as a page": keep }}>
      “{source.name}” can be a page: a person, a clue, a handout or a note.
    </Offer>
  );
}
