import { PauseWatch } from "./home/PauseWatch.js";
import { useBrowserHost } from "./net/host.js";
import "@fontsource-variable/inter/wght.css";
import "./styles/fell.css";
import "./styles/base.css";
import "./styles/controls.css";
import { type ReactElement, useSyncExternalStore } from "react";
import { createRoot } from "react-dom/client";
import { Screen } from "./gm/Screen.js";
import { Home } from "./home/Home.js";
import { takeSecretFromLink } from "./net/gm.js";
import { dropSecondClicks } from "./ui/double-clicks.js";
import { openBlankListsByArrow } from "./ui/focus.js";
import { restoreTheme } from "./ui/theme.js";

function onHashChange(changed: () => void): () => void {
  window.addEventListener("hashchange", changed);
  return () => window.removeEventListener("hashchange", changed);
}

function App(): ReactElement {
  const id = useSyncExternalStore(onHashChange, () => /^#\/(.+)$/.exec(location.hash)?.[1]);
  // The site has no phones, and so no pause card.
  const hasPhones = useBrowserHost() === null;
  if (id) return <Screen key={id} id={decodeURIComponent(id)} />;
  return (
    <>
      <Home />
      {hasPhones && <PauseWatch />}
    </>
  );
}

takeSecretFromLink();
restoreTheme();
dropSecondClicks();
openBlankListsByArrow();
// The GM's link, pasted into a tab that is already open, changes only the hash.
window.addEventListener("hashchange", () => location.hash.startsWith("#gm=") && location.reload());
createRoot(document.getElementById("app") as HTMLElement).render(<App />);
