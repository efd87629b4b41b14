import { type ReactElement, useState } from "react";
import type { Handout } from "../../games/common/pages/handouts.js";
import type { GuestApi } from "../net/routes.js";
import { Button } from "../ui/Button.js";
import { keyed } from "../ui/keyed.js";
import { PagePicture } from "../ui/PagePicture.js";
import { Words } from "./Words.js";

/** Without `api` it is the GM's look at a phone, which fetches nothing. */
export function HandoutBody({
  handout: { title, text, picture },
  api,
}: {
  readonly handout: Handout;
  readonly api?: GuestApi;
}): ReactElement {
  return (
    <>
      {picture &&
        (api ? (
          <PagePicture
            id={picture}
            title={title}
            load={(image) => api.images[":image"].$get({ param: { image } })}
          />
        ) : (
          <p className="muted small">Its picture is shown here.</p>
        ))}
      {text && <Words text={text} />}
    </>
  );
}

/** All that the player has been shown. One that arrives is open. */
export function Handouts({
  handouts,
  api,
}: {
  readonly handouts: readonly Handout[];
  readonly api?: GuestApi;
}): ReactElement | null {
  const listed = keyed(handouts, (each) => JSON.stringify(each));
  const [atFirst] = useState(() => listed.map(([key]) => key));
  if (!handouts.length) return null;
  return (
    <section className="handouts" aria-label="Handouts">
      <h2 className="eyebrow">Handouts</h2>
      {listed.map(([key, handout]) => (
        <Folded key={key} handout={handout} api={api} isNew={!atFirst.includes(key)} />
      ))}
    </section>
  );
}

function Folded({
  handout,
  api,
  isNew,
}: {
  readonly handout: Handout;
  readonly api?: GuestApi;
  readonly isNew: boolean;
}): ReactElement {
  const [isOpen, setOpen] = useState(isNew);
  const printOnly = (paper: Element | null): void => {
    for (const other of document.querySelectorAll(".printing")) other.classList.remove("printing");
    paper?.classList.add("printing");
    addEventListener("afterprint", () => paper?.classList.remove("printing"), { once: true });
    print();
  };
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{handout.title}</summary>
      {isOpen && (
        <div className="stack">
          <HandoutBody handout={handout} api={api} />
          <Button onClick={({ currentTarget }) => printOnly(currentTarget.closest("details"))}>Print</Button>
        </div>
      )}
    </details>
  );
}
