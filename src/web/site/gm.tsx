// The site's entry to the GM's screens. It finds them a host, and then starts them as the installed app does.
import "@fontsource-variable/inter/wght.css";
import "../styles/fell.css";
import "../styles/base.css";
import "../styles/controls.css";
import { registerSW } from "virtual:pwa-register";
import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import type { Storage } from "../../hosts/browser/messages.js";
import type { GameOffer } from "../../views/home.js";
import { Notice } from "../home/Notice.js";
import { tellOfHost } from "../net/host.js";
import { Button } from "../ui/Button.js";
import { restoreTheme } from "../ui/theme.js";
import { dial } from "./dial.js";
import { Migrating } from "./Migrating.js";
import { standInForBlockedStorage } from "./stand-in-storage.js";
import { takeTurn } from "./turn.js";

/** Written in by the build. */
declare const OFFERS: readonly GameOffer[];

const VISITED = "lychgate:visited";

let worker: Worker | undefined;

/** Shows why there is no screen, in place of it. Returns what takes that away. */
function shut(why: string, wayOn: ReactNode): () => void {
  const [app, page] = [document.getElementById("app") as HTMLElement, document.createElement("div")];
  app.hidden = true;
  createRoot(document.body.appendChild(page)).render(<Notice wayOn={wayOn}>{why}</Notice>);
  return () => {
    page.remove();
    app.hidden = false;
  };
}

function giveUp(why: string): void {
  worker?.terminate();
  shut(
    why,
    <Button look="primary" onClick={() => location.reload()}>
      Try again
    </Button>,
  );
}

/** Reloaded, this tab finds that it is the second. */
function giveWay(): void {
  worker?.terminate();
  location.reload();
}

function takeOverWhenAsked(): Promise<void> {
  return new Promise((resolve) => {
    const takeOver = (): Promise<void> => takeTurn(true, giveWay).then(reopen).then(resolve);
    const reopen = shut(
      "Lychgate is open in another tab or window, and only one at a time can keep your campaigns. Nothing is lost by moving here.",
      <Button
        look="primary"
        onClick={(event) => {
          event.currentTarget.disabled = true;
          takeOver();
        }}
      >
        Use it here
      </Button>,
    );
  });
}

async function hostStarted(storage: Storage): Promise<void> {
  if (storage === "held")
    return giveUp("Another tab of Lychgate has your campaigns open, and is not answering. Close it.");
  const update = registerSW({ onNeedRefresh: () => tellOfHost({ update: () => void update() }) });
  if (storage === "none") return tellOfHost({ storage });
  localStorage.setItem(VISITED, "yes");
  // Firefox puts the question to the GM, so it waits until there is a campaign to keep.
  const askToKeep = async (): Promise<void> => {
    const isKept = await navigator.storage[location.hash.length > 2 ? "persist" : "persisted"]();
    tellOfHost({ storage: isKept ? "kept" : "evictable" });
  };
  window.addEventListener("hashchange", askToKeep, { once: true });
  await askToKeep();
}

async function startWorker(screens: Promise<unknown>): Promise<Worker> {
  // The first screen does not wait for the rules and SQLite, nor share the line with them.
  await screens;
  worker = new Worker(new URL("../../hosts/browser/worker.ts", import.meta.url), { type: "module" });
  worker.onerror = () =>
    giveUp(
      "Lychgate could not start. It needs a connection for its first visit, and a browser from 2023 or later.",
    );
  return worker;
}

async function start(): Promise<void> {
  standInForBlockedStorage();
  restoreTheme();
  if (!(await takeTurn(false, giveWay))) await takeOverWhenAsked();
  tellOfHost({ offers: localStorage.getItem(VISITED) ? undefined : OFFERS });
  createRoot(document.body.appendChild(document.createElement("div"))).render(<Migrating />);
  const drawn = import("../main.js").then(() => new Promise((resolve) => setTimeout(resolve, 30)));
  dial(startWorker(drawn), (news) => {
    if ("started" in news) void hostStarted(news.started);
    else tellOfHost({ progress: news.progress.done < news.progress.total ? news.progress : undefined });
  });
}

void start();
