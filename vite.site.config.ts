import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { defineConfig, mergeConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { sampleFor } from "./dist/hosts/node/samples.js";
import { gameOffers } from "./dist/views/home.js";
import screens from "./vite.config.js";

const NIGHT = "#0f0d0c";
const FELL = "@fontsource/im-fell-english/files/im-fell-english-latin-400";
const ICON_SIZES = [180, 192, 512];
const ABOUT = "The game master's companion for horror campaigns. It runs in your browser, with no account.";
const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; font-src 'self' data:";

/** The same two pages, entered by way of src/web/site. */
const entries: Plugin = {
  name: "site-entries",
  transformIndexHtml: {
    order: "pre",
    handler: (html) => ({
      html: html
        .replace("./main.tsx", "./site/gm.tsx")
        .replace("./phone/main.tsx", "./site/shared-screen.ts"),
      tags: [
        { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
        { tag: "meta", attrs: { name: "description", content: ABOUT }, injectTo: "head" },
        {
          tag: "link",
          attrs: { rel: "apple-touch-icon", href: "icon-180.png", "vite-ignore": true },
          injectTo: "head",
        },
        { tag: "noscript", children: "Lychgate needs JavaScript.", injectTo: "body" },
      ],
    }),
  },
};

/** The gate, with the margin that a home screen may crop. */
const icons: Plugin = {
  name: "site-icons",
  async generateBundle() {
    await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
    const svg = readFileSync("src/web/public/assets/lychgate.svg", "utf8").replace(
      "0 0 32 32",
      "-9 -9 50 50",
    );
    for (const value of ICON_SIZES) {
      const source = new Resvg(svg, { background: NIGHT, fitTo: { mode: "width", value } }).render().asPng();
      this.emitFile({ type: "asset", fileName: `icon-${value}.png`, source });
    }
  },
};

/** Vite lists the licences of the page's own code, and misses the worker's and the typefaces'. */
const licences = (): Plugin => ({
  name: "worker-licences",
  generateBundle() {
    // SQLite brings a worker of its own, which is built with these plugins too.
    if (![...this.getModuleIds()].some((id) => id.includes("/hosts/"))) return;
    const bundled = [...this.getModuleIds()].flatMap(
      (id) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? [],
    );
    const fonts = ["@fontsource-variable/inter", "@fontsource/im-fell-english"].map((name) =>
      resolve("node_modules", name),
    );
    const sections = [...new Set([...bundled, ...fonts])].sort().map((folder) => {
      const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
      const texts = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
      return [
        `## ${name} - ${version} (${license})`,
        ...texts.map((file) => readFileSync(`${folder}/${file}`, "utf8")),
      ];
    });
    this.emitFile({ type: "asset", fileName: "LICENSES-worker.md", source: sections.flat().join("\n\n") });
  },
});

/** Vite picks a package's `browser` build, and this one's needs a document. */
const withoutDocument: Plugin = {
  name: "worker-without-document",
  enforce: "pre",
  resolveId: (id) =>
    id === "decode-named-character-reference" ? resolve("node_modules", id, "index.js") : null,
};

/** It serves a VFS of SQLite's that is switched off. */
const withoutProxy: Plugin = {
  name: "site-without-opfs-proxy",
  enforce: "post",
  generateBundle(_, bundle) {
    for (const name of Object.keys(bundle))
      if (name.includes("sqlite3-opfs-async-proxy")) delete bundle[name];
  },
};

const offline = VitePWA({
  // A new version waits until the GM takes it.
  registerType: "prompt",
  injectRegister: false,
  manifest: {
    name: "Lychgate",
    short_name: "Lychgate",
    description: ABOUT,
    theme_color: NIGHT,
    background_color: NIGHT,
    icons: ICON_SIZES.map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
    })),
  },
  workbox: {
    globPatterns: ["**/*.{html,js,css,wasm,woff2,svg,png}"],
    clientsClaim: true,
    navigateFallback: null,
  },
});

export default mergeConfig(
  screens,
  defineConfig({
    base: "./",
    plugins: [entries, icons, withoutProxy, offline],
    define: { OFFERS: JSON.stringify(gameOffers(sampleFor)) },
    resolve: {
      // Typefaces are the only weight that can be spared.
      alias: {
        "@fontsource-variable/inter/wght.css": resolve("src/web/site/inter-latin.css"),
        [`${FELL}-italic.woff2`]: resolve("node_modules", `${FELL}-normal.woff2`),
      },
    },
    worker: { format: "es", plugins: () => [withoutDocument, licences()] },
    build: { outDir: "../../dist/site" },
  }),
);
