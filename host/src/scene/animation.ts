/** A node's declared tweens and motions, and the props that they give at a moment. */
import type { Motion, Props } from "../protocol";
import { blend } from "./blend";
import { EASINGS } from "./easing";

/** The props that can glide, with their values when absent. */
const RESTING: Record<string, number | undefined> = {
  x: 0,
  y: 0,
  scale: 1,
  scale_x: 1,
  scale_y: 1,
  rotate: 0,
  alpha: 1,
  w: 0,
  h: 0,
  r: 0,
  radius: 0,
  line_width: 1,
  dash_offset: 0,
  portion: 1,
  portion_start: 0,
  fill: undefined,
  stroke: undefined,
};

const own = (props: Props, name: string) => props[name] ?? RESTING[name];

interface Playing {
  role: "tween" | "enter" | "play" | "exit";
  motions: Motion[];
  start: number;
  end: number;
}

function applyMotion(motion: Motion, share: number, base: Props, into: Props, skip?: Set<string>) {
  const eased = EASINGS[motion.ease](Math.min(1, Math.max(0, share)));
  for (const [name, frames] of Object.entries(motion.tracks)) {
    if (skip?.has(name)) continue;
    const place = eased * (frames.length - 1);
    const index = Math.max(0, Math.min(frames.length - 2, Math.floor(place)));
    const from = frames[index] ?? own(base, name);
    into[name] = blend(from, frames[index + 1] ?? own(base, name), place - index);
  }
}

export class Animator {
  private playing: Playing[] = [];
  private playText = "";

  /** Whether anything but a loop is still under way. */
  busy(now: number): boolean {
    return this.playing.some((playing) => playing.end > now);
  }

  change(old: Props | undefined, props: Props, now: number, reducedMotion: boolean): void {
    if (!old && props.enter) this.start("enter", [props.enter], now, reducedMotion);
    if (old && props.tween) this.tween(old, props, props.tween, now, reducedMotion);
    else this.playing = this.playing.filter((playing) => playing.role !== "tween");
    const playText = props.play ? JSON.stringify(props.play) : "";
    if (playText !== this.playText) {
      this.playText = playText;
      this.playing = this.playing.filter((playing) => playing.role !== "play");
      this.start("play", props.play ?? [], now, reducedMotion);
    }
  }

  leave(props: Props, now: number, reducedMotion: boolean): void {
    if (props.exit) this.start("exit", [props.exit], now, reducedMotion);
  }

  at(props: Props, now: number, reducedMotion: boolean): Props {
    const loop = props.loop && (!reducedMotion || props.loop.essential) ? props.loop : undefined;
    if (this.playing.length) {
      this.playing = this.playing.filter(({ role, end }) => end > now || role === "exit");
    }
    if (!loop && !this.playing.length) return props;
    const shown = this.withMotions(props, now);
    if (loop) applyMotion(loop, ((now + loop.delay) % loop.ms) / loop.ms, { ...shown }, shown);
    return shown;
  }

  private withMotions(props: Props, now: number): Props {
    const shown = { ...props };
    for (const { motions, start, end, role } of this.playing) {
      if (end <= now && role !== "exit") continue;
      // A motion that has not begun holds its first frame, unless an earlier one has that prop.
      const taken = new Set<string>();
      for (const motion of motions) {
        const share = (now - start - motion.delay) / Math.max(motion.ms, 1e-6);
        applyMotion(motion, share, props, shown, share < 0 ? taken : undefined);
        for (const name of Object.keys(motion.tracks)) taken.add(name);
      }
    }
    return shown;
  }

  private tween(old: Props, props: Props, ms: number, now: number, reducedMotion: boolean): void {
    const tracks: Motion["tracks"] = {};
    let shown: Props | undefined;
    for (const name of Object.keys(RESTING)) {
      if (own(old, name) === own(props, name) || typeof props[name] === "object") continue;
      shown ??= this.withMotions(old, now);
      const from = own(shown, name);
      if (typeof from === "number" || typeof from === "string") tracks[name] = [from, null];
    }
    if (!Object.keys(tracks).length) return;
    const motion = { ms, ease: props.ease ?? "out", delay: 0, essential: false, tracks };
    this.start("tween", [motion], now, reducedMotion);
  }

  private start(role: Playing["role"], all: Motion[], now: number, reducedMotion: boolean): void {
    const motions = all.filter((motion) => motion.essential || !reducedMotion);
    if (!motions.length) return;
    const end = now + Math.max(...motions.map((motion) => motion.delay + motion.ms));
    this.playing = this.playing.filter((playing) => playing.end > now);
    this.playing.push({ role, motions, start: now, end });
  }
}
