import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

const SERVER = "127.0.0.1:8000";

export default defineConfig({
  plugins: [react()],
  resolve: { tsconfigPaths: true },
  build: {
    outDir: "../naturalize/web",
    emptyOutDir: true,
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    // The first versions with light-dark(), on which the colour tokens rest.
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
    chunkSizeWarningLimit: 700,
  },
  server: { proxy: { "/api": { target: `http://${SERVER}` }, "/ws": { target: `ws://${SERVER}`, ws: true } } },
});
