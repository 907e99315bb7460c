/** The browser as a platform: one canvas, with its mirror above it and features behind it. */
import { messageOf } from "../../errors";
import type { ProjectInfo, Services, Step, Viewport } from "../../protocol";
import { isWindow, type Placed } from "../../scene/layout";
import { memoryStore } from "../../storage";
import type { Package, Platform, Store } from "../platform";
import { element } from "./element";
import type { Feature } from "./feature";
import { Mirror } from "./mirror";
import { readArchive, unpack } from "./packages";
import styles from "./page.css";
import { webRequests } from "./requests";

/** Written into the page by `minicade.export.page`. */
export interface PageConfig {
  savePrefix: string | null;
  olderPrefixes: string[];
  project: ProjectInfo;
  /** Where share links point, if not at this page. */
  shareUrl: string | null;
  /** The publisher's bridge script, or the panel of `minicade play`. */
  script: string | null;
  /** The services that the panel stands in for. */
  standIn?: Services;
  level: string | null;
  unlockAll: boolean;
  inArcade: boolean;
  runtime: string;
  main: string;
  packages: Record<string, string>;
}

const localStore: Store = {
  keys: () => Object.keys(localStorage),
  get: (key) => localStorage.getItem(key),
  set: (key, value) => localStorage.setItem(key, value),
  remove: (key) => localStorage.removeItem(key),
};

export class WebPage implements Platform {
  readonly canvas = element("canvas", { ariaHidden: "true" });
  readonly keepsFrames = true;
  readonly underlay = element("div", { className: "underlay" });
  readonly game = element("main", { className: "game" });
  readonly mirror = new Mirror(() => this.onScroll?.());
  readonly requests: Platform["requests"];
  readonly features: Feature[] = [];
  readonly store: Store;
  onScroll?: () => void;
  private readonly safeArea = element("div", { className: "safe-area" });
  private readonly spoken = element("div", { className: "spoken" });
  private measured: Viewport;
  private askedToPersist = false;

  constructor(private readonly config: PageConfig) {
    this.store = config.savePrefix === null ? memoryStore() : localStore;
    this.requests = webRequests();
    this.spoken.setAttribute("role", "status");
    this.game.append(this.safeArea, this.underlay, this.canvas, this.mirror.root);
    document.head.append(element("style", {}, styles));
    document.body.append(this.game, this.spoken);
    this.measured = this.measure();
  }

  measure(): Viewport {
    const { paddingTop, paddingBottom } = getComputedStyle(this.safeArea);
    const [top = 0, bottom = 0] = [paddingTop, paddingBottom].map(Number.parseFloat);
    this.measured = [this.game.clientWidth, this.game.clientHeight, top || 0, bottom || 0];
    return this.measured;
  }

  viewport = () => this.measured;
  pixelRatio = () => devicePixelRatio;
  now = () => performance.now();
  createCanvas = () => element("canvas");
  requestFrame = (draw: () => void) => void requestAnimationFrame(draw);
  createAudio = () => (typeof AudioContext === "undefined" ? undefined : new AudioContext());

  vibrate(ms: number): void {
    // Before the first touch a browser refuses, and logs an error.
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(ms);
  }

  async loadPackage(name: string): Promise<Package> {
    const source = this.config.packages[name];
    if (!source) throw new Error("unknown-package");
    return unpack(await readArchive(source));
  }

  stepped({ title, settings: { language }, announce, writes }: Step): void {
    const lang = language === "zh" ? "zh-CN" : "en";
    if (document.title !== title) document.title = title;
    if (document.documentElement.lang !== lang) document.documentElement.lang = lang;
    if (announce) this.spoken.textContent = announce;
    if (this.store === localStore && Object.keys(writes).length) this.askToPersist();
  }

  /** Once there is progress to lose. A browser may otherwise drop an idle site's data. */
  private askToPersist(): void {
    if (this.askedToPersist || navigator.userActivation?.hasBeenActive === false) return;
    this.askedToPersist = true;
    void navigator.storage?.persist?.().catch(() => undefined);
  }

  placed(placed: Placed[]): void {
    this.mirror.update(placed);
    const windows = placed.filter((place) => isWindow(place.node));
    for (const feature of this.features) feature.show?.(windows);
  }

  showError(error: unknown): void {
    const message = messageOf(error);
    console.error(error);
    document.querySelector(".error")?.remove();
    const banner = element("pre", { className: "error" }, message.slice(-2000));
    banner.setAttribute("role", "alert");
    banner.ondblclick = () => banner.remove();
    document.body.append(banner);
  }
}
