import { defineConfig } from "vite";

// Node takes longer to load the games' hundreds of modules than to run most commands, so the command is bundled.
export default defineConfig({
  logLevel: "warn",
  build: {
    ssr: "src/cli/main.ts",
    outDir: "dist/cli",
    // As deep as src/hosts/node, for `shipped`.
    rolldownOptions: { output: { chunkFileNames: "chunks/[name]-[hash].js" } },
  },
});
