import { Shapes } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { Terms } from "../../../../games/true20/builder/terms.js";
import type { CharacterView } from "../../../../views/gm.js";
import { useDraft } from "../../../forms/useDraft.js";
import { useTable } from "../../../gm/table.js";
import { Button } from "../../../ui/Button.js";
import { Dialog } from "../../../ui/Dialog.js";
import { SavedRow } from "../../../ui/SavedRow.js";
import type { ToolProps } from "../../screens.js";
import { buildOf, type HeroDraft } from "./draft.js";
import { Editor } from "./Editor.js";
import { OwnRoles } from "./OwnRoles.js";
import { Paths } from "./Paths.js";
import "./builder.css";

export default function Builder({ subject, onClose }: ToolProps): ReactElement | null {
  const { view } = useTable();
  const [name, setName] = useState(subject);
  const [definingRoles, setDefiningRoles] = useState(false);
  const terms = view.pictures["true20.builder"];
  if (!terms) return null;
  const heroes = view.characters.filter((each) => buildOf(each));
  const hero = heroes.find((each) => each.name === name);
  return (
    <div className="stack builder">
      <SavedRow label="Heroes" noun="hero" items={heroes} open={hero} onOpen={(each) => setName(each?.name)}>
        <span className="grow" />
        <Button small look="ghost" icon={Shapes} onClick={() => setDefiningRoles(true)}>
          Roles of your own
        </Button>
      </SavedRow>
      <Bench key={hero?.id} hero={hero} terms={terms} onClose={onClose} />
      {definingRoles && (
        <Dialog title="Roles of your own" size="wide" onClose={() => setDefiningRoles(false)}>
          <OwnRoles terms={terms} />
        </Dialog>
      )}
    </div>
  );
}

interface BenchProps {
  readonly hero?: CharacterView;
  readonly terms: Terms;
  onClose(): void;
}

function Bench({ hero, terms, onClose }: BenchProps): ReactElement {
  const saved = hero && buildOf(hero);
  const draft = useDraft<HeroDraft | null>(
    "hero",
    hero?.id ?? "",
    saved ? { build: saved, nature: {} } : null,
  );
  const { value } = draft;
  if (!value) return <Paths terms={terms} onStart={(build) => draft.edit({ build, nature: {} })} />;
  return <Editor draft={{ ...draft, value }} hero={hero} terms={terms} onDone={onClose} />;
}
