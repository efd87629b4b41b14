import { Eye, FileDown, Pencil, Printer } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { PageView } from "../../../views/pages.js";
import { Prose } from "../../gm/Prose.js";
import { useTable } from "../../gm/table.js";
import type { KnownStep } from "../../rules/steps.js";
import { Button } from "../../ui/Button.js";
import { Chips } from "../../ui/Chips.js";
import { PagePicture } from "../../ui/PagePicture.js";
import { Problem } from "../../ui/Problem.js";
import { saveExport } from "../export/files.js";

/** A page, with who has found it and who holds it. What prints is what a player could be shown. */
export function PageReader({ page, onEdit }: { readonly page: PageView; onEdit(): void }): ReactElement {
  const { view, api, act, turnTo } = useTable();
  const [problem, setProblem] = useState<Error>();
  const [pictureOnly, setPictureOnly] = useState(false);
  const { id, title, kind, text, gmNotes, picture, foundBy, shownTo } = page;
  const place = view.places.find((each) => each.id === page.place);
  const names = view.characters.map(({ name }) => name);
  const options = names.map((name) => ({ id: name, label: name }));
  const holders = shownTo === "all" ? names : shownTo;
  const send = (...steps: KnownStep[]): void => {
    setProblem(undefined);
    Promise.all(steps.map((step) => act(step))).catch(setProblem);
  };
  const show = (who?: readonly string[]): void => send({ do: "page.show", page: id, who, pictureOnly });
  const handTo = (chosen: string[]): void => {
    const dropped = holders.filter((name) => !chosen.includes(name));
    if (dropped.length) send({ do: "page.take-back", page: id, who: dropped });
    else show(chosen.filter((name) => !holders.includes(name)));
  };
  const credit = (who: string[]): void => {
    const isFewer = who.length < (foundBy?.length ?? 0);
    const finding: KnownStep[] = who.length ? [{ do: "clue.find", page: id, who }] : [];
    send(...(isFewer ? [{ do: "clue.untick", page: id } as const] : []), ...finding);
  };
  return (
    <article className="page-reader stack" aria-label={title}>
      <div className="row">
        <div className="grow">
          <p className="eyebrow no-print">
            {kind}
            {kind === "clue" && (foundBy ? " · found" : " · unfound")}
          </p>
          <h2>{title}</h2>
        </div>
        {place && (
          <Button look="ghost" title="Turn to this place" onClick={() => turnTo({ place: place.id })}>
            At {place.name}
          </Button>
        )}
        <Button look="ghost" icon={Printer} label="Print it, without your notes" onClick={print} />
        <Button
          look="ghost"
          icon={FileDown}
          label="Save it as Markdown"
          onClick={() => saveExport(api, "page", { page: id }).catch(setProblem)}
        />
        <Button icon={Pencil} onClick={onEdit}>
          Edit
        </Button>
      </div>
      <div className="page-body">
        <div className="stack grow">
          {text && <Prose text={text} />}
          {gmNotes && (
            <div className="no-print">
              <p className="eyebrow">For you alone</p>
              <Prose text={gmNotes} isNotes />
            </div>
          )}
        </div>
        {picture && (
          <PagePicture
            id={picture}
            title={title}
            load={(image) => api.images[":image"].$get({ param: { image } })}
          />
        )}
      </div>
      <div className="sharing stack no-print">
        <Problem error={problem} />
        {kind === "clue" && names.length > 0 && (
          <fieldset className="row" aria-label="Found by">
            <span className="eyebrow">Found by</span>
            <Chips options={options} chosen={foundBy ?? []} onChange={credit} />
          </fieldset>
        )}
        <fieldset className="row" aria-label="Shown to">
          <span className="eyebrow">Shown to</span>
          <Chips options={options} chosen={holders} onChange={handTo} />
        </fieldset>
        <div className="row">
          <Button icon={Eye} title="On every phone, and on the shared screen" onClick={() => show()}>
            Show to all
          </Button>
          {shownTo.length > 0 && (
            <Button onClick={() => send({ do: "page.take-back", page: id })}>Take it back</Button>
          )}
          {picture && (
            <label className="chip">
              <input
                type="checkbox"
                checked={pictureOnly}
                onChange={({ target }) => setPictureOnly(target.checked)}
              />
              Only the picture
            </label>
          )}
          {page.isOutdated && (
            <Button look="ghost" onClick={() => show(shownTo === "all" ? undefined : shownTo)}>
              They hold an earlier version. Show them this one
            </Button>
          )}
        </div>
      </div>
    </article>
  );
}
