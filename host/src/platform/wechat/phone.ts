/** WeChat as a platform: one canvas that fills the screen, under the menu capsule. */
import { messageOf, optional } from "../../errors";
import type { Step, Viewport } from "../../protocol";
import { memoryStore } from "../../storage";
import type { Package, Platform, RequestHandler } from "../platform";
import { createAudio } from "./audio";
import { ignore } from "./base-library";
import { Packages } from "./packages";
import type { Project } from "./project";
import { tell, wechatRequests } from "./requests";
import { WeChatStore } from "./store";
import { WORDS } from "./words";

const CAPSULE_DEPTH = 40; // below the status bar, for when WeChat does not say
const LONG_VIBRATION_MS = 200;

const createCanvas = () => wx.createCanvas() as unknown as HTMLCanvasElement;

/** A development build opens the level that its launch query names, and leaves the save alone. */
function levelToTry(): string | undefined {
  const build = optional(() => wx.getAccountInfoSync().miniProgram.envVersion);
  return build === "develop" ? optional(() => wx.getLaunchOptionsSync().query.level) : undefined;
}

export class Phone implements Platform {
  // The first canvas that a mini-game makes is the one on the screen.
  readonly canvas = createCanvas();
  readonly level = levelToTry();
  readonly store = this.level ? memoryStore() : new WeChatStore();
  readonly requests: Record<string, RequestHandler>;
  readonly language = optional(() => wx.getAppBaseInfo().language) ?? "zh_CN";
  private words = WORDS[this.language.startsWith("zh") ? "zh" : "en"];
  private readonly packages: Packages;
  private measured: Viewport = [0, 0, 0, 0];
  private ratio = 1;
  private lastDate = Date.now();
  private elapsed = 0;
  private lastError?: string;

  constructor(project: Project) {
    this.packages = new Packages(project);
    this.requests = {
      ...wechatRequests(() => this.words),
      expect_package: ({ name }) => this.packages.expect(String(name)),
    };
    this.measure();
    const context = this.canvas.getContext("2d") as CanvasRenderingContext2D;
    context.fillStyle = project.ground;
    context.fillRect(0, 0, this.canvas.width, this.canvas.height);
  }

  measure(): void {
    const info = wx.getWindowInfo();
    const { windowWidth, windowHeight, screenTop = 0, statusBarHeight } = info;
    // Some phones have no safe area, and some give an empty capsule at launch.
    const safeArea: WechatMinigame.SafeArea | undefined = info.safeArea;
    const notch = Math.max(safeArea?.top ?? 0, statusBarHeight);
    const capsule =
      optional(() => wx.getMenuButtonBoundingClientRect().bottom) || notch + CAPSULE_DEPTH;
    const top = Math.max(notch, capsule) - screenTop;
    const bottom = safeArea ? screenTop + windowHeight - safeArea.bottom : 0;
    this.measured = [windowWidth, windowHeight, Math.max(0, top), Math.max(0, bottom)];
    this.ratio = info.pixelRatio;
  }

  viewport = () => this.measured;
  pixelRatio = () => this.ratio;
  createCanvas = createCanvas;
  createAudio = createAudio;
  requestFrame = (draw: () => void) => void requestAnimationFrame(draw);

  /** The date, which has one unit everywhere, less any jump backwards. */
  now(): number {
    const date = Date.now();
    this.elapsed += Math.max(0, date - this.lastDate);
    this.lastDate = date;
    return this.elapsed;
  }

  vibrate(ms: number): void {
    const type = ms < 20 ? "light" : ms < 50 ? "medium" : "heavy";
    if (ms < LONG_VIBRATION_MS) wx.vibrateShort({ type, fail: ignore });
    else wx.vibrateLong({ fail: ignore });
  }

  loadPackage(name: string, progress: (share: number) => void): Promise<Package> {
    return this.packages.load(name, progress);
  }

  stepped({ settings: { language } }: Step): void {
    this.words = WORDS[language];
  }

  showError(error: unknown): void {
    const message = messageOf(error);
    console.error(error);
    // A fault that comes back with every step must not trap the player in dialogs.
    if (message !== this.lastError) void tell(this.words.error, message.slice(-400), this.words);
    this.lastError = message;
  }
}
