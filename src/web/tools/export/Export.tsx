import { Copy, Download } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import type { ToolProps } from "../../games/screens.js";
import { useTable } from "../../gm/table.js";
import { Button } from "../../ui/Button.js";
import { copy } from "../../ui/clipboard.js";
import { Segmented } from "../../ui/Segmented.js";
import { tableNames } from "../tables/names.js";
import { type ExportQuery, fetchExport, saveExport } from "./files.js";
import "./export.css";

const TOOLS = [
  {
    id: "foundry",
    label: "Foundry",
    help: "In Foundry 12 or later, make a rollable table, right-click it and choose Import Data.",
  },
  {
    id: "roll20",
    label: "Roll20",
    help: "Paste it into the chat once, as the GM. It needs Roll20 Pro and the TableExport script.",
  },
  {
    id: "obsidian",
    label: "Obsidian",
    help: "A note for the Dice Roller plugin. Keep the file's name, which its rolls go by.",
  },
] as const;

export default function Export({ subject }: ToolProps): ReactElement {
  const { view } = useTable();
  const tables = tableNames(view);
  const [table, setTable] = useState(subject ?? tables[0]);
  const [tool, setTool] = useState<(typeof TOOLS)[number]["id"]>("foundry");
  const [who, setWho] = useState("");
  return (
    <div className="exports">
      {table && (
        <Offer
          title="A random table"
          help={TOOLS.find(({ id }) => id === tool)?.help}
          what={tool}
          query={{ table }}
        >
          <select aria-label="Table" value={table} onChange={({ target }) => setTable(target.value)}>
            {tables.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
          <Segmented label="For" options={TOOLS} value={tool} onChange={setTool} />
        </Offer>
      )}
      <Offer
        title="Your chronicle"
        help="The whole journal as Markdown, with every secret."
        what="chronicle"
      />
      <Offer
        title="The players' chronicle"
        help="Only what they were told. Whispers are in one player's own."
        what="players-chronicle"
        query={{ who }}
      >
        <select aria-label="Reader" value={who} onChange={({ target }) => setWho(target.value)}>
          <option value="">For the whole table</option>
          {view.characters.map(({ name }) => (
            <option key={name} value={name}>
              For {name}'s player
            </option>
          ))}
        </select>
      </Offer>
      <Offer
        title="The party"
        help="CSV for a spreadsheet, with hidden scores. It imports back."
        what="party"
      />
      <Offer
        title="The whole campaign"
        help="JSON that imports back with nothing lost. It holds your secrets, and no access links."
        what="campaign"
      />
    </div>
  );
}

interface OfferProps {
  readonly title: string;
  readonly help?: string;
  readonly what: string;
  readonly query?: ExportQuery;
  readonly children?: ReactNode;
}

function Offer({ title, help, what, query = {}, children }: OfferProps): ReactElement {
  const { api } = useTable();
  const [said, say] = useState<string | Error>();
  const save = (): Promise<void> => saveExport(api, what, query).then((name) => say(`Saved as ${name}.`));
  const copyText = async (): Promise<void> => {
    await copy((await fetchExport(api, what, query)).text);
    say("Copied.");
  };
  return (
    <section aria-label={title}>
      <div className="grow">
        <h3>{title}</h3>
        <p className="muted small">{help}</p>
        {children && <div className="row">{children}</div>}
        <p className={`small ${said instanceof Error ? "problem" : "relief"}`} role="status">
          {said instanceof Error ? said.message : said}
        </p>
      </div>
      <Button look="ghost" icon={Copy} onClick={() => copyText().catch(say)}>
        Copy
      </Button>
      <Button icon={Download} onClick={() => save().catch(say)}>
        Save
      </Button>
    </section>
  );
}
