import { type ReactElement, useState } from "react";
import { useTable } from "../../gm/table.js";
import { upload } from "../../net/gm.js";
import { Button } from "../../ui/Button.js";
import { Problem } from "../../ui/Problem.js";

export function couldBePage({ name, type }: File): boolean {
  return /\.(md|markdown)$/i.test(name) || type.startsWith("image/");
}

/** In Import, for a Markdown note or a picture. */
export function PageOffer({ source }: { readonly source: File }): ReactElement {
  const { api, openTool } = useTable();
  const [problem, setProblem] = useState<Error>();
  const keep = (): void =>
    void upload(api.pages, source).then(({ title }) => openTool("pages", title), setProblem);
  return (
    <div className="row">
      <p className="grow">“{source.name}” can be a page: a person, a clue, a handout or a note.</p>
      <Problem error={problem} />
      <Button look="primary" onClick={keep}>
        Keep it as a page
      </Button>
    </div>
  );
}
