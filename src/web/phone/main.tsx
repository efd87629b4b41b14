import type { GuestView } from "../../views/guest.js";
import "../styles/base.css";
import "../styles/controls.css";
import { hc } from "hono/client";
import { type ReactElement, useState } from "react";
import { createRoot } from "react-dom/client";
import { answerTo, bearing } from "../net/request.js";
import type { GuestRoutes } from "../net/routes.js";
import { useLive } from "../net/useLive.js";
import { dropSecondClicks } from "../ui/double-clicks.js";
import { Guest } from "./Guest.js";
import type { Post } from "./post.js";

// After the `#`, the token reaches no log and no other site.
const token = location.hash.slice(1);
const api = hc<GuestRoutes>(
  "/player",
  bearing(() => token),
);

function App(): ReactElement {
  const [view, setView] = useState<GuestView>();
  const { connected, error } = useLive(token, undefined, setView);
  const post: Post = async (call) => {
    const answer = await answerTo(call(api));
    // While the socket is up it brings the same view, and in order.
    if (!connected) setView(answer);
  };
  return (
    <main>
      <div role="alert">
        {!connected && <p className="banner">{error ?? "Out of touch with the table. Trying again…"}</p>}
      </div>
      {view && !error ? <Guest view={view} post={post} api={api} /> : <h1 className="sr-only">Lychgate</h1>}
    </main>
  );
}

dropSecondClicks();
document.documentElement.dataset.theme = "dark";
window.addEventListener("hashchange", () => location.reload());
createRoot(document.getElementById("app") as HTMLElement).render(<App />);
