/** Starts the game that the page describes. */
import { strFromU8, type Unzipped } from "fflate";
import { Engine } from "../../engine";
import { startPython } from "../../python";
import { takeOverSaves } from "../../take-over";
import { followBack } from "./back";
import { connectBridge } from "./bridge";
import { element } from "./element";
import { registeredFeatures } from "./feature";
import { listen } from "./listen";
import { offerRetry } from "./load-failure";
import { readArchive, readProgram, unpack } from "./packages";
import { type PageConfig, WebPage } from "./page";
import { SHARE_MARK } from "./requests";
import { share } from "./sharing";
import { followSiteSettings, siteSettings } from "./site-settings";

const SYNC_DELAY_MS = 100;

/** The code is taken out of the address, so that a reload resumes the game, not the link. */
function takeShareCode(): string | undefined {
  if (!location.hash.startsWith(SHARE_MARK)) return undefined;
  const code = location.hash.slice(SHARE_MARK.length);
  history.replaceState(history.state, "", location.href.split("#")[0]);
  return code;
}

/** What an arcade's front page stored before a site had one record of settings. */
function arcadeLanguage(): string | null {
  try {
    return localStorage.getItem("minicade:language");
  } catch {
    return null;
  }
}

class NotLoaded extends Error {}

const fetchArchive = (source: string) =>
  readArchive(source).catch(() => Promise.reject(new NotLoaded()));

async function compileRuntime(source: string): Promise<WebAssembly.Module> {
  const archive = await fetchArchive(source);
  return WebAssembly.compile(archive["micropython.wasm"] as Uint8Array<ArrayBuffer>);
}

function addFeatures(page: WebPage, engine: Engine, archive: Unzipped): void {
  for (const [path, source] of Object.entries(archive)) {
    if (path.startsWith("features/"))
      document.head.append(element("script", {}, strFromU8(source)));
  }
  for (const create of registeredFeatures()) {
    const feature = create({
      underlay: page.underlay,
      input: (node, event, ...values) => engine.input(node, event, ...values),
      picture: (file) => engine.display.pictures.get(file),
    });
    page.features.push(feature);
    Object.assign(page.requests, feature.requests);
  }
}

function followPage(page: WebPage, engine: Engine): void {
  let syncTimer: number | undefined;
  page.onScroll = () => engine.display.rearrange();
  addEventListener("resize", () => {
    page.measure();
    engine.resize();
  });
  page.canvas.addEventListener("contextrestored", () => engine.display.repaintAll());
  addEventListener("hashchange", () => {
    const code = takeShareCode();
    if (code) engine.send({ type: "open", code });
  });
  addEventListener("storage", () => {
    clearTimeout(syncTimer);
    syncTimer = setTimeout(() => engine.send({ type: "sync" }), SYNC_DELAY_MS);
  });
  document.addEventListener("visibilitychange", () => engine.setHidden(document.hidden));
  addEventListener("pagehide", () => engine.afterFrame.flush());
  engine.setHidden(document.hidden);
}

async function start(page: WebPage, config: PageConfig): Promise<void> {
  const runtime = compileRuntime(config.runtime);
  // Its failure is reported where it is awaited.
  runtime.catch(() => undefined);
  const archive = await fetchArchive(config.main);
  const program = readProgram(archive);
  const [main, python] = await Promise.all([
    unpack(archive),
    startPython(program, async (imports) => WebAssembly.instantiate(await runtime, imports)),
  ]);
  const prefix = takeOverSaves(page.store, config.savePrefix ?? "", config.olderPrefixes);
  const engine = new Engine(page, python, prefix);
  addFeatures(page, engine, archive);
  page.requests.share = (request) => share(request, engine.display, config.shareUrl);
  page.measure();
  engine.boot(main, {
    language: arcadeLanguage() ?? navigator.language,
    reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    project: config.project,
    services: connectBridge(engine, page.requests, config.script),
    level: config.level,
    unlockAll: config.unlockAll,
    inArcade: config.inArcade,
    siteSettings: config.inArcade ? siteSettings() : undefined,
    code: takeShareCode(),
  });
  listen(engine, page.game, page.mirror);
  followPage(page, engine);
  followBack(engine);
  if (config.inArcade) followSiteSettings(engine);
  // Tests and benchmarks count Python calls through this, and need not wait for a tap's frame.
  const minicade = { steps: () => engine.steps, settle: () => engine.afterFrame.flush() };
  Object.assign(window, { minicade });
  document.getElementById("loading")?.remove();
}

const config: PageConfig = JSON.parse(document.getElementById("config")?.textContent ?? "");
const page = new WebPage(config);
start(page, config).catch((error) => {
  if (error instanceof NotLoaded) offerRetry(navigator.language);
  else page.showError(error);
});
