import { DoorOpen, Skull, Trash2 } from "lucide-react";
import { type ChangeEvent, type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from "react";
import type { SitePicture } from "../../../../games/break/site/picture.js";
import type { Point } from "../../../../games/break/site/point.js";
import { Button } from "../../../ui/Button.js";
import { Chips } from "../../../ui/Chips.js";
import { Segmented } from "../../../ui/Segmented.js";
import type { Sketch } from "./useSketch.js";

const DANGERS = Array.from({ length: 10 }, (_, danger) => ({ id: String(danger), label: String(danger) }));

const ENDS = [
  { end: "entrance", label: "Entrance", icon: DoorOpen },
  { end: "depths", label: "Depths", icon: Skull },
] as const;

type TextBox = HTMLInputElement | HTMLTextAreaElement;

interface SavedText {
  readonly value: string;
  onChange(event: ChangeEvent<TextBox>): void;
  onKeyDown(event: KeyboardEvent<TextBox>): void;
  onBlur(): void;
}

/** Text that is saved on leaving its box. If it is refused, it stays there to be mended. */
function useSavedText(saved: string, save: (text: string) => Promise<boolean>): SavedText {
  const [typed, setTyped] = useState<string>();
  const commit = async (): Promise<void> => {
    if (typed === undefined) return;
    if (typed.trim() === saved || (await save(typed.trim())))
      setTyped((now) => (now === typed ? undefined : now));
  };
  return {
    value: typed ?? saved,
    onChange: ({ target }) => setTyped(target.value),
    onKeyDown({ key, currentTarget }) {
      if (key === "Escape" || (key === "Enter" && currentTarget instanceof HTMLInputElement)) commit();
    },
    onBlur: commit,
  };
}

interface PointFormProps {
  readonly point: Point;
  /** It has just been added, and wants a name. */
  readonly isNew: boolean;
  readonly site: SitePicture;
  readonly sketch: Sketch;
}

export function PointForm({
  point,
  isNew,
  site,
  sketch: { points, edit, send },
}: PointFormProps): ReactElement {
  const name = useSavedText(point.name, (text) => edit(point, { name: text }));
  const notes = useSavedText(point.notes ?? "", (text) => edit(point, { notes: text }));
  const nameBox = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (isNew) nameBox.current?.select();
  }, [isNew]);
  const set = (changes: object): void => void send({ do: "site.point.edit", point: point.name, ...changes });
  const others = points
    .filter((other) => other !== point)
    .map((other) => ({ id: other.name, label: other.name }));
  return (
    <section className="stack point-form" aria-label="The chosen point">
      <label className="field">
        <span className="label">Name</span>
        <input ref={nameBox} autoComplete="off" {...name} />
      </label>
      <label className="field">
        <span className="label">Notes, for your eyes only</span>
        <textarea rows={4} {...notes} />
      </label>
      <div className="field">
        <span className="label">Danger: a lure leads to the worst point nearby</span>
        <Segmented
          label="Danger"
          options={DANGERS}
          value={String(point.danger)}
          onChange={(danger) => edit(point, { danger: Number(danger) })}
        />
      </div>
      {others.length > 0 && (
        <fieldset className="field">
          <legend>Linked to</legend>
          <Chips options={others} chosen={point.links} onChange={(links) => edit(point, { links })} />
        </fieldset>
      )}
      <div className="row">
        {ENDS.map(({ end, label, icon }) => (
          <Button key={end} icon={icon} aria-pressed={site[end] === point.name} onClick={() => set({ end })}>
            {label}
          </Button>
        ))}
        <Button
          title="The shared screen shows only visited points"
          aria-pressed={site.visited.includes(point.name)}
          onClick={() => set({ visited: !site.visited.includes(point.name) })}
        >
          Visited
        </Button>
        <span className="grow" />
        <Button
          look="ghost"
          icon={Trash2}
          label={`Remove ${point.name}`}
          onClick={() => send({ do: "site.point.remove", point: point.name })}
        />
      </div>
    </section>
  );
}
