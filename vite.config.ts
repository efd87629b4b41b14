import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  root: "src/web",
  plugins: [react()],
  logLevel: "warn",
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    chunkSizeWarningLimit: 800,
    license: { fileName: "LICENSES.md" },
    rolldownOptions: { input: ["src/web/index.html", "src/web/play.html"] },
  },
});
