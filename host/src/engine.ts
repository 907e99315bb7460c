/** Sends actions to the game's Python, and carries out each step that comes back. */
import { AfterFrame } from "./after-frame";
import { NO_ASSETS } from "./assets";
import { Speaker } from "./audio";
import { Display } from "./display";
import { useDisplayFont } from "./draw/fonts";
import { messageOf, optional } from "./errors";
import type { Package, Platform, RequestHandler } from "./platform/platform";
import type { Action, Effect, Launch, Records, Request, Step } from "./protocol";
import type { Python } from "./python";
import { Storage } from "./storage";

// After a touch. Most of its motions have ended by then, and few players have touched again.
const TIDY_AFTER_MS = 300;

function localDate(date: Date): string {
  const twoDigits = (value: number) => String(value).padStart(2, "0");
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

const opensForm = ({ kind }: Request) =>
  ["ask_text", "share", "pick_file", "download"].includes(kind);

export class Engine {
  readonly display: Display;
  readonly speaker: Speaker;
  readonly afterFrame: AfterFrame;
  /** The keys that the screen wants as `key` actions. */
  keys: string[] = [];
  steps = 0;
  /** Called when a step has put another screen, a dialog or a form under the player's finger. */
  readonly layerListeners: (() => void)[] = [];
  private layer = "";
  private readonly storage: Storage;
  private readonly queue: Action[] = [];
  private timer?: ReturnType<typeof setTimeout>;
  private tidyTimer?: ReturnType<typeof setTimeout>;
  private hiddenAt?: number;
  private hiddenFor = 0;
  private vibrates = true;
  private showingAd = false;
  private storageFailureSent = false;

  constructor(
    private readonly platform: Platform,
    private readonly python: Python,
    savePrefix: string,
  ) {
    const clock = () => (this.hiddenAt ?? platform.now()) - this.hiddenFor;
    this.afterFrame = new AfterFrame((error) => platform.showError(error));
    this.display = new Display(platform, clock, this.afterFrame);
    this.speaker = new Speaker(() => platform.createAudio());
    this.storage = new Storage(platform.store, savePrefix);
  }

  boot(main: Package, launch: Launch): void {
    const { assets = NO_ASSETS, fontFamily } = main;
    this.display.useIndex(assets);
    this.speaker.useIndex(assets);
    if (fontFamily) useDisplayFont(fontFamily, assets.characters ?? "");
    const content = this.addPackage(main);
    // A screen may name any sound file as its music.
    const names = Object.keys({ ...assets.tunes, ...assets.sounds });
    const hasMusic = names.length > 0 || main.sounds.has(`sounds/${assets.theme}.mp3`);
    this.send({ type: "boot", viewport: this.platform.viewport(), content, hasMusic, ...launch });
  }

  send(action: Action): void {
    // Each step starts from what the one before has saved.
    if (!this.queue.length) this.afterFrame.flush();
    // A step can cause an action, such as a blur, and that must wait its turn.
    if (this.queue.push(action) > 1) return;
    for (let next: Action | undefined = action; next; next = this.queue[0]) {
      try {
        this.carryOut(this.ask(next));
      } catch (error) {
        this.platform.showError(error);
      }
      this.queue.shift();
    }
  }

  input(node: string, event: string, ...values: unknown[]): void {
    this.send({ type: "input", node, event, values });
  }

  /** For a touch, whose frame should wait for nothing that can follow it. */
  paintFirst(touch: () => void): void {
    this.afterFrame.during(touch);
    this.display.repaint();
  }

  resize(): void {
    this.send({ type: "resize", viewport: this.platform.viewport() });
    this.display.repaintAll();
  }

  setHidden(hidden: boolean): void {
    if (hidden === (this.hiddenAt !== undefined)) return;
    if (this.hiddenAt !== undefined) this.hiddenFor += this.platform.now() - this.hiddenAt;
    this.hiddenAt = hidden ? this.platform.now() : undefined;
    this.speaker.setHidden(hidden);
    this.send({ type: "visibility", hidden });
    this.display.repaintAll();
  }

  private ask(action: Action): Step {
    const records = this.storage.changes() ?? (action.type === "boot" ? {} : undefined);
    const date = new Date();
    const time = Math.round(this.display.clock());
    const when = { time, now: date.getTime(), today: localDate(date) };
    this.steps++;
    clearTimeout(this.tidyTimer);
    this.tidyTimer = setTimeout(this.python.tidy, action.type === "input" ? TIDY_AFTER_MS : 20);
    return JSON.parse(this.python.call(JSON.stringify({ ...action, ...when, records })));
  }

  private carryOut(step: Step): void {
    const { muted, music, vibration, reducedMotion } = step.settings;
    this.display.reducedMotion = reducedMotion;
    this.vibrates = vibration;
    this.speaker.follow(muted, music, step.music);
    this.speaker.tones = step.tones ?? this.speaker.tones;
    if (step.showingAd !== this.showingAd) this.speaker.setPaused("ad", step.showingAd);
    this.showingAd = step.showingAd;
    this.keys = step.keys;
    this.afterFrame.add(() => this.save(step.writes));
    this.display.apply(step.scene);
    for (const effect of step.effects) this.play(effect);
    this.afterFrame.add(() => this.platform.stepped?.(step));
    const newLayer = this.layer !== String(step.layer) || step.requests.some(opensForm);
    // A request may leave the page, and a new screen must not be left with the old one's buttons.
    if (newLayer || step.requests.length) this.afterFrame.flush();
    for (const request of step.requests) void this.serve(request);
    this.layer = String(step.layer);
    if (newLayer) for (const listener of this.layerListeners) listener();
    clearTimeout(this.timer);
    if (step.busy && step.wake !== 0) this.afterFrame.add(() => this.sendIn(0, "work"));
    else if (step.wake !== null) this.sendIn(step.wake, "wake");
  }

  private sendIn(ms: number, type: "work" | "wake"): void {
    this.timer = setTimeout(() => this.send({ type }), ms);
  }

  private save(writes: Records): void {
    this.storage.write(writes);
    if (this.storage.failed && !this.storageFailureSent) {
      this.storageFailureSent = true;
      this.send({ type: "storage_failed" });
    }
  }

  private play(effect: Effect): void {
    if (effect.kind === "sound") this.speaker.play(effect.name, effect.delay, effect.pitch);
    else if (effect.kind === "vibrate") {
      const vibrate = () => optional(() => this.platform.vibrate(effect.ms));
      if (this.vibrates) setTimeout(vibrate, effect.delay);
    } else if (!this.display.reducedMotion) {
      this.display.visuals.add(effect, this.display.clock() + effect.delay);
      this.display.repaint();
    }
  }

  private async serve(request: Request): Promise<void> {
    const answer = (status: "done" | "failed" | "update", value: unknown) =>
      this.send({ type: "answer", request: request.id, status, value });
    const handler = this.ownRequests[request.kind] ?? this.platform.requests[request.kind];
    try {
      if (!handler) throw new Error("unsupported");
      answer("done", await handler(request, (value) => answer("update", value)));
    } catch (error) {
      answer("failed", messageOf(error));
    }
  }

  private readonly ownRequests: Record<string, RequestHandler> = {
    load_package: async ({ name }, update) =>
      this.addPackage(await this.platform.loadPackage(String(name), update)),
    write_together: ({ writes }) => this.storage.writeTogether(writes as Records),
  };

  private addPackage({ data, pictures, sounds }: Package): unknown {
    this.display.pictures.add(pictures);
    this.speaker.add(sounds);
    return data;
  }
}
