import { type ReactElement, useEffect, useState } from "react";
import { LARGEST_IMAGE_MB } from "../../../formats/images.js";
import type { PageView } from "../../../views/pages.js";
import { Fields } from "../../forms/FieldInput.js";
import { fieldsOf } from "../../forms/fields.js";
import { useDraft } from "../../forms/useDraft.js";
import { isBlank, type Values } from "../../forms/values.js";
import { useTable } from "../../gm/table.js";
import { upload } from "../../net/gm.js";
import { unchecked } from "../../rules/steps.js";
import { Button } from "../../ui/Button.js";
import { FileButton, takingFiles } from "../../ui/FileButton.js";
import { Form } from "../../ui/Form.js";
import { focusOnArrival } from "../../ui/focus.js";
import { PagePicture } from "../../ui/PagePicture.js";
import { EditorFoot } from "../EditorFoot.js";
import { type Beginning, draftNameOf } from "./drafts.js";

const HELP: Readonly<Record<string, string>> = {
  text: "What players could be shown. Markdown, with [[links]] to pages, places and scenes.",
  gmNotes: "For you alone.",
};

interface PageEditorProps {
  readonly page?: PageView;
  readonly beginning: Beginning;
  onSaved(title: string): void;
  onLeft(): void;
}

export function PageEditor({ page, beginning, onSaved, onLeft }: PageEditorProps): ReactElement {
  const { view, api, act } = useTable();
  const [problem, setProblem] = useState<Error>();
  const saved: Values = {
    title: page?.title ?? beginning.title,
    kind: page?.kind ?? beginning.kind ?? "note",
    place: view.places.find(({ id }) => id === page?.place)?.name ?? null,
    text: page?.text ?? "",
    gmNotes: page?.gmNotes ?? "",
    picture: page?.picture ?? null,
  };
  const draft = useDraft("pages", page?.id ?? draftNameOf(beginning), saved);
  const { value } = draft;
  const all = fieldsOf(view, "page.save");
  const fields = ["title", "kind", "place", "text", "gmNotes"].flatMap((name) =>
    all
      .filter((field) => field.name === name)
      .map((field) => ({ ...field, help: HELP[name], optional: name !== "kind" })),
  );
  const save = async (): Promise<void> => {
    const changed = Object.entries(value).filter(([name, to]) => !page || to !== saved[name]);
    const given = Object.fromEntries(changed.map(([name, to]) => [name, isBlank(to) ? null : to]));
    if (!page || draft.isChanged)
      await act(unchecked({ do: "page.save", ...given, title: value.title, replaces: page?.id ?? null }));
    draft.forget();
    onSaved(String(value.title).trim());
  };
  const remove = async (id: string): Promise<void> => {
    await act({ do: "page.remove", page: id });
    onLeft();
  };
  const [picked, setPicked] = useState<string>();
  // The upload takes a while, and what is typed meanwhile must not be lost.
  useEffect(() => {
    if (!picked) return;
    draft.edit({ ...value, picture: picked });
    setPicked(undefined);
  });
  const addPicture = (file: File): void => {
    setProblem(undefined);
    upload(api.images, file).then(({ id }) => setPicked(id), setProblem);
  };
  return (
    <Form
      ref={focusOnArrival}
      data-first
      className="page-editor stack"
      aria-label={page ? `Edit ${page.title}` : "A new page"}
      onSend={() => save().catch(setProblem)}
      {...takingFiles(addPicture)}
    >
      <Fields fields={fields} values={value} onChange={draft.edit} />
      <div className="row">
        {typeof value.picture === "string" && (
          <PagePicture
            id={value.picture}
            title="Its picture"
            load={(image) => api.images[":image"].$get({ param: { image } })}
          />
        )}
        <FileButton onFile={addPicture}>{value.picture ? "Change the picture" : "Add a picture"}</FileButton>
        {value.picture ? (
          <Button look="ghost" onClick={() => draft.edit({ ...value, picture: null })}>
            Remove the picture
          </Button>
        ) : (
          <span className="muted small">PNG, JPEG or WebP, up to {LARGEST_IMAGE_MB} MB</span>
        )}
      </div>
      <EditorFoot
        draft={draft}
        problem={problem}
        onRemove={page && (() => remove(page.id).catch(setProblem))}
      >
        {!draft.isChanged && (
          <Button look="ghost" onClick={onLeft}>
            Cancel
          </Button>
        )}
        <Button look="primary" type="submit">
          Save
        </Button>
      </EditorFoot>
    </Form>
  );
}
