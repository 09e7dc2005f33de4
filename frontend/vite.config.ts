import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const here = import.meta.dirname;
const outDir = join(here, "../backend/web/static/app");

/** Files that the server's own pages (the share page, the admin) load, by their address under `vendor/`. */
const vendored = {
  "leaflet/leaflet.js": "leaflet/dist/leaflet.js",
  "leaflet/leaflet.css": "leaflet/dist/leaflet.css",
  "leaflet/images": "leaflet/dist/images",
  "leaflet/LICENSE": "leaflet/LICENSE",
  "fonts/figtree.woff2": "@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2",
  "fonts/figtree-LICENSE": "@fontsource-variable/figtree/LICENSE",
  "fonts/fraunces.woff2": "@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2",
  "fonts/fraunces-LICENSE": "@fontsource-variable/fraunces/LICENSE",
};

/** Copies the vendored files, and leaves a `.gz` beside each script and style sheet for WhiteNoise to serve. */
function staticFiles(): Plugin {
  return {
    name: "static-files",
    apply: "build",
    writeBundle() {
      for (const [to, from] of Object.entries(vendored)) {
        cpSync(join(here, "node_modules", from), join(outDir, "vendor", to), { recursive: true });
      }
      for (const name of readdirSync(outDir, { recursive: true, encoding: "utf8" })) {
        const path = join(outDir, name);
        if (/\.(m?js|css)$/.test(name)) writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
      }
    },
  };
}

const BASE = "/static/app/";

/** Builds `worker.js`, with the list of all that the application needs offline. */
const serviceWorker = () =>
  VitePWA({
    strategies: "injectManifest",
    srcDir: "src/offline",
    filename: "worker.ts",
    injectRegister: false,
    manifest: false,
    injectManifest: {
      rollupFormat: "iife",
      globPatterns: ["index.html", "icon.svg", "theme.js", "assets/*"],
      globIgnores: ["**/*.gz"],
      // The worker is served from the site's root, not from beside these files.
      modifyURLPrefix: { "": BASE },
      dontCacheBustURLsMatching: /\/assets\//,
    },
  });

export default defineConfig(({ command }) => ({
  base: command === "build" ? BASE : "/",
  plugins: [react(), staticFiles(), serviceWorker()],
  build: {
    outDir,
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1200,
    license: { fileName: "licenses.md" },
  },
  worker: { format: "es" },
  server: { proxy: { "^/(api|s)/": { target: process.env.TRIPWRIGHT_SITE_URL ?? "http://127.0.0.1:8000" } } },
}));
