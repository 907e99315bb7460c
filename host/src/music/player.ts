/** Loops one piece of music at a time, and fades from each to the next. */
import { optional } from "../errors";

const FADE_S = 0.8;
const STOP_S = 0.05;

export interface Loop {
  buffer: AudioBuffer;
  /** The part that repeats, in seconds. Without it, all does. */
  part?: [start: number, end: number];
}

interface Playing {
  name: string;
  source: AudioBufferSourceNode;
  /** Each fade has its own node, so that one may begin before the other has ended. */
  fadeIn: GainNode;
  fadeOut: GainNode;
}

/** It belongs to one context, and is replaced with it. */
export class MusicPlayer {
  private playing?: Playing;
  private fading: Playing[] = [];

  constructor(private readonly context: AudioContext) {}

  isPlaying(name: string): boolean {
    return this.playing?.name === name;
  }

  play(name: string, { buffer, part }: Loop): void {
    const { context } = this;
    const now = context.currentTime;
    const source = context.createBufferSource();
    const [fadeIn, fadeOut] = [context.createGain(), context.createGain()];
    source.buffer = buffer;
    source.loop = true;
    if (part) [source.loopStart, source.loopEnd] = part;
    fadeIn.gain.setValueAtTime(0, now);
    fadeIn.gain.linearRampToValueAtTime(1, now + FADE_S);
    source.connect(fadeIn);
    fadeIn.connect(fadeOut);
    fadeOut.connect(context.destination);
    source.start(now);
    this.playing = { name, source, fadeIn, fadeOut };
  }

  fade(seconds = FADE_S): void {
    const { playing } = this;
    if (!playing) return;
    this.playing = undefined;
    this.fading = [...this.fading.slice(-3), playing];
    optional(() => {
      const now = this.context.currentTime;
      playing.fadeOut.gain.setValueAtTime(1, now);
      playing.fadeOut.gain.linearRampToValueAtTime(0, now + seconds);
      playing.source.stop(now + seconds);
    });
  }

  /** For a switch, which must be heard to work at once. */
  stop(): void {
    for (const { source } of this.fading.splice(0)) optional(() => source.stop(0));
    this.fade(STOP_S);
    this.fading = [];
  }
}
