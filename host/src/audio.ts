/** Plays sounds and music. A game goes on if the device has no audio. */
import { type AssetIndex, byName, type SoundEntry } from "./assets";
import { optional } from "./errors";
import { type Loop, MusicPlayer } from "./music/player";
import { type Score, synthesise } from "./music/synthesis";
import type { Tone } from "./protocol";
import { playTone } from "./tones";

// Past the silence that any MP3 decoder puts first, and within the start that a file repeats.
const LOOP_START_S = 0.15;
// WeChat plays a file no faster than this, and every target should sound the same.
const HIGHEST_RATE = 2;

export class Speaker {
  tones: Record<string, Tone[]> = {};
  private context?: AudioContext;
  /** Every sound goes through this, so that mute can stop those that have begun. */
  private output?: GainNode;
  private music?: MusicPlayer;
  private muted = false;
  private wantedMusic: string | null = null;
  private theme = "";
  private sounds = new Map<string, SoundEntry>();
  private tunes = new Map<string, Score>();
  private readonly pauses = new Set<string>();
  private readonly files = new Map<string, ArrayBuffer>();
  private readonly decoded = new Map<string, AudioBuffer>();
  /** A tune's samples are null while they are being made. */
  private readonly samples = new Map<string, Float32Array<ArrayBuffer> | null>();

  constructor(private readonly createAudio: () => AudioContext | undefined) {}

  useIndex({ sounds, tunes, theme }: AssetIndex): void {
    this.sounds = byName(sounds);
    this.tunes = byName(tunes);
    this.theme = theme;
  }

  add(sounds: Map<string, ArrayBuffer>): void {
    for (const [name, bytes] of sounds) this.files.set(name, bytes);
    this.decode(sounds);
  }

  /** Follows the player's switches and the screen's `music`: "" is the theme, and null none. */
  follow(muted: boolean, musicOn: boolean, music: string | null): void {
    const unmuted = this.muted && !muted;
    this.muted = muted;
    if (unmuted) this.unlock();
    if (muted) this.silenceSounds();
    if (muted || !musicOn) this.music?.stop();
    this.wantedMusic = muted || !musicOn || music === null ? null : music || this.theme;
    this.updateMusic();
  }

  /** Browsers let audio start only in answer to a touch or a key. */
  unlock(): void {
    if (this.muted) return;
    // After a phone call, Safari may leave a context "interrupted" for good.
    const state = optional(() => this.context?.state);
    if (state === "suspended") this.resume();
    else if (state !== "running") this.open();
  }

  /** All is silent for as long as any reason holds, such as a hidden page or a video. */
  setPaused(reason: string, paused: boolean): void {
    if (paused) {
      this.pauses.add(reason);
      optional(() => this.context?.suspend());
    } else {
      this.pauses.delete(reason);
      this.resume();
    }
  }

  setHidden(hidden: boolean): void {
    this.setPaused("hidden", hidden);
  }

  /** Replaces the context, on a platform where one that the system has stopped stays silent. */
  restart(): void {
    if (this.context) this.open();
  }

  play(name: string, delay: number, pitch = 1): void {
    const { context } = this;
    if (!context || this.muted || this.pauses.size) return;
    const tones = this.tones[name];
    const { buffer, seconds } = this.recording(name);
    optional(() => {
      const start = context.currentTime + delay / 1000;
      const output = this.output ?? this.openOutput(context);
      if (tones) for (const tone of tones) playTone(context, output, tone, start, pitch);
      else if (buffer) {
        const source = context.createBufferSource();
        source.buffer = buffer;
        const rate = Math.min(pitch, HIGHEST_RATE);
        if (rate !== 1) source.playbackRate.value = rate;
        source.connect(output);
        source.start(start);
        if (seconds) source.stop(start + seconds / rate);
      }
    });
  }

  private recording(name: string) {
    const { file = `sounds/${name}.mp3`, seconds = null } = this.sounds.get(name) ?? {};
    return { buffer: this.decoded.get(file), seconds };
  }

  private openOutput(context: AudioContext): GainNode {
    this.output = context.createGain();
    this.output.connect(context.destination);
    return this.output;
  }

  private silenceSounds(): void {
    optional(() => this.output?.gain.setValueAtTime(0, this.context?.currentTime ?? 0));
    this.output = undefined;
  }

  private updateMusic(): void {
    const { context, music, wantedMusic: name } = this;
    if (!context || !music || (name !== null && music.isPlaying(name))) return;
    music.fade();
    if (name === null || this.pauses.size) return;
    optional(() => {
      const loop = this.loopOf(context, name);
      if (loop) music.play(name, loop);
    });
  }

  /** Undefined until it is ready. `updateMusic` is called again then. */
  private loopOf(context: AudioContext, name: string): Loop | undefined {
    const score = this.tunes.get(name);
    if (!score) {
      const { buffer, seconds } = this.recording(name);
      if (!buffer) return undefined;
      return seconds ? { buffer, part: [LOOP_START_S, LOOP_START_S + seconds] } : { buffer };
    }
    const samples = this.samples.get(name);
    if (samples === undefined) {
      this.samples.set(name, null);
      void synthesise(score).then((made) => {
        this.samples.set(name, made);
        this.updateMusic();
      });
    }
    if (!samples) return undefined;
    const buffer = context.createBuffer(1, score.length, score.rate);
    buffer.copyToChannel(samples, 0, 0);
    return { buffer };
  }

  private open(): void {
    optional(() => this.context?.close());
    this.context = optional(this.createAudio);
    this.music = this.context && new MusicPlayer(this.context);
    this.output = undefined;
    this.decoded.clear();
    this.decode(this.files);
    this.resume();
  }

  private resume(): void {
    if (this.pauses.size) return;
    optional(() => this.context?.resume());
    this.updateMusic();
  }

  private decode(files: Map<string, ArrayBuffer>): void {
    for (const [name, bytes] of files) {
      const keep = (buffer: AudioBuffer) => {
        this.decoded.set(name, buffer);
        this.updateMusic();
      };
      // Decoding uses the bytes up, and the next context needs them again.
      optional(() => this.context?.decodeAudioData(bytes.slice(0), keep));
    }
  }
}
