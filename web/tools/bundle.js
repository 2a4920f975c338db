// Bundles the scripts and the style sheet into the folder given.
import { build } from "esbuild";

const options = {
  entryNames: "[name]",
  outdir: process.argv[2],
  bundle: true,
  loader: /** @type {const} */ ({ ".woff2": "file" }),
  minify: true,
  target: ["chrome112", "firefox121", "safari16.4"],
};
await build({
  ...options,
  format: "esm",
  entryPoints: ["src/app.js", "src/front.js", "src/pictures.js", "src/engine/worker.js", "styles/site.css"],
});
await build({ ...options, format: "iife", entryPoints: ["src/engine/early.js", "src/device/service-worker.js"] });
