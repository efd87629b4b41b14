import { type ReactElement, useEffect, useEffectEvent, useState } from "react";
import "./page-picture.css";

interface PagePictureProps {
  readonly id: string;
  readonly title: string;
  /** A picture needs its reader's token, so an `img` cannot fetch it by itself. */
  load(id: string): Promise<{ blob(): Promise<Blob> }>;
}

/** One of the campaign's own pictures. A click shows it at its full size, to be scrolled. */
export function PagePicture({ id, title, load }: PagePictureProps): ReactElement {
  const [loaded, setLoaded] = useState<{ id: string; url?: string }>();
  const [isZoomed, setZoomed] = useState(false);
  const fetched = useEffectEvent(async (wanted: string) =>
    URL.createObjectURL(await (await load(wanted)).blob()),
  );
  useEffect(() => {
    let isWanted = true;
    const url = fetched(id).catch(() => undefined);
    void url.then((url) => isWanted && setLoaded({ id, url }));
    return () => {
      isWanted = false;
      void url.then((url) => url && URL.revokeObjectURL(url));
    };
  }, [id]);
  if (loaded?.id !== id) return <p className="muted small">The picture is on its way…</p>;
  if (!loaded.url) return <p className="problem small">The picture could not be loaded.</p>;
  return (
    <button
      type="button"
      className="page-picture"
      aria-pressed={isZoomed}
      title={isZoomed ? "Zoom out" : "Zoom in"}
      onClick={() => setZoomed(!isZoomed)}
    >
      <img src={loaded.url} alt={title} />
    </button>
  );
}
