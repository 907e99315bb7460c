/** Plays synthesised tones and recorded sounds. A game goes on if the device has no audio. */
import { optional } from "./errors";
import type { Tone } from "./protocol";

const SILENCE = 0.0001;
const ATTACK_S = 0.005;

export class Speaker {
  tones: Record<string, Tone[]> = {};
  muted = false;
  private context?: AudioContext;
  private hidden = false;
  private readonly files = new Map<string, ArrayBuffer>();
  private readonly decoded = new Map<string, AudioBuffer>();

  constructor(private readonly createAudio: () => AudioContext | undefined) {}

  add(sounds: Map<string, ArrayBuffer>): void {
    for (const [name, bytes] of sounds) this.files.set(name, bytes);
    this.decode(sounds);
  }

  /** Browsers let audio start only in answer to a touch or a key. */
  unlock(): void {
    if (this.muted) return;
    // After a phone call, Safari may leave a context "interrupted" for good.
    const state = optional(() => this.context?.state);
    if (state === "suspended") this.resume();
    else if (state !== "running") this.open();
  }

  setHidden(hidden: boolean): void {
    this.hidden = hidden;
    if (hidden) optional(() => this.context?.suspend());
    else this.resume();
  }

  /** Replaces the context, on a platform where one that the system has stopped stays silent. */
  restart(): void {
    if (this.context) this.open();
  }

  play(name: string, delay: number): void {
    const { context } = this;
    if (!context || this.muted || this.hidden) return;
    const tones = this.tones[name];
    const buffer = this.decoded.get(`sounds/${name}.mp3`);
    optional(() => {
      const start = context.currentTime + delay / 1000;
      if (tones) for (const tone of tones) playTone(context, tone, start);
      else if (buffer) playBuffer(context, buffer, start);
    });
  }

  private open(): void {
    optional(() => this.context?.close());
    this.context = optional(this.createAudio);
    this.decoded.clear();
    this.decode(this.files);
    this.resume();
  }

  private resume(): void {
    if (!this.hidden) optional(() => this.context?.resume());
  }

  private decode(files: Map<string, ArrayBuffer>): void {
    for (const [name, bytes] of files) {
      const keep = (buffer: AudioBuffer) => this.decoded.set(name, buffer);
      // Decoding uses the bytes up, and the next context needs them again.
      optional(() => this.context?.decodeAudioData(bytes.slice(0), keep));
    }
  }
}

function playBuffer(context: AudioContext, buffer: AudioBuffer, at: number) {
  const source = context.createBufferSource();
  source.buffer = buffer;
  source.connect(context.destination);
  source.start(at);
}

function playTone(context: AudioContext, [wave, hz, toHz, ms, delay, volume]: Tone, at: number) {
  const start = at + delay / 1000;
  const end = start + ms / 1000;
  const oscillator = context.createOscillator();
  const gain = context.createGain();
  oscillator.type = wave;
  oscillator.frequency.setValueAtTime(hz, start);
  oscillator.frequency.exponentialRampToValueAtTime(toHz, end);
  gain.gain.setValueAtTime(SILENCE, start);
  gain.gain.linearRampToValueAtTime(volume, start + ATTACK_S);
  gain.gain.exponentialRampToValueAtTime(volume / 50, end);
  oscillator.connect(gain);
  gain.connect(context.destination);
  oscillator.start(start);
  oscillator.stop(end);
}
