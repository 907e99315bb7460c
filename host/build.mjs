// Bundles the host into the Python package, beside the runtime and the licence notices.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { fontFiles } from "./fonts.mjs";
import { OLDEST_ENGINES } from "./runtime/engines.mjs";
import { PUBLISHED, shippedRuntime } from "./runtime/shipped.mjs";

const OUT = "../src/minicade/export/host_build";

// A running server may read these files at any moment.
function write(name, contents) {
  const temporary = `${OUT}/.${name}.${process.pid}`;
  writeFileSync(temporary, contents);
  renameSync(temporary, `${OUT}/${name}`);
}

const entryPoints = {
  web: "src/platform/web/main.ts",
  headless: "src/platform/headless.ts",
  panel: "src/platform/panel/main.ts",
};
for (const name of existsSync("src/features") ? readdirSync("src/features") : []) {
  const main = `src/features/${name}/main.ts`;
  if (existsSync(main)) entryPoints[`feature-${name}`] = main;
}

// A game's own panels are bundled with the Studio's page, as one script for that game.
const GAMES = "../src/minicade/games";
const studioPages = { studio: "src/studio/main.ts" };
for (const game of readdirSync(GAMES)) {
  const main = `${GAMES}/${game}/tools/panels/page/main.ts`;
  if (existsSync(main)) studioPages[`studio-${game}`] = main;
}

const options = {
  outdir: OUT,
  write: false,
  bundle: true,
  minify: true,
  format: "iife",
  legalComments: "none",
  loader: { ".css": "text" },
  logLevel: "error",
};
const builds = await Promise.all([
  build({ ...options, entryPoints, target: OLDEST_ENGINES }),
  build({
    ...options,
    entryPoints: studioPages,
    target: "es2020",
    tsconfig: "tsconfig.json",
    nodePaths: ["node_modules"],
  }),
  // WeChat DevTools uploads this as it is, so it keeps to older syntax.
  build({
    ...options,
    entryPoints: {
      wechat: "src/platform/wechat/main.ts",
      "wechat-open-data": "src/platform/wechat/open-data.ts",
    },
    target: ["es2017", ...OLDEST_ENGINES],
  }),
]);
const outputFiles = builds.flatMap((built) => built.outputFiles);

mkdirSync(OUT, { recursive: true });
for (const file of outputFiles) write(basename(file.path), file.contents);
write("micropython.wasm", shippedRuntime(readFileSync(PUBLISHED)));
for (const [name, contents] of await fontFiles()) write(name, contents);
write("licence-minicade.txt", readFileSync("../LICENSE"));
for (const library of ["fflate", "svgpath", "leaflet", "saxen", "uqr", "preact"]) {
  write(`licence-${library}.txt`, readFileSync(`node_modules/${library}/LICENSE`));
}
