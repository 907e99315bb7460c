/** What the engine needs from a browser or from WeChat. */
import type { AssetIndex } from "../assets";
import type { Request, Step, Viewport } from "../protocol";
import type { Placed } from "../scene/layout";

export interface Picture {
  source: CanvasImageSource;
  width: number;
  height: number;
}

export interface Package {
  data: unknown;
  pictures: Map<string, Picture>;
  sounds: Map<string, ArrayBuffer>;
  /** Only the main package has these. */
  assets?: AssetIndex;
  fontFamily?: string;
}

/** Any of these may throw when storage is blocked or full. */
export interface Store {
  keys(): string[];
  get(key: string): string | null;
  set(key: string, value: string): void;
  remove(key: string): void;
}

/** Resolves with the answer, or rejects with an Error whose message is a short reason. */
export type RequestHandler = (request: Request, update: (value: unknown) => void) => unknown;

export interface Platform {
  canvas: HTMLCanvasElement;
  /** The canvas keeps its pixels between frames, so only what changed needs painting. */
  keepsFrames?: boolean;
  createCanvas(): HTMLCanvasElement;
  viewport(): Viewport;
  pixelRatio(): number;
  /** Milliseconds that never run backwards. */
  now(): number;
  requestFrame(draw: () => void): void;
  store: Store;
  createAudio(): AudioContext | undefined;
  vibrate(ms: number): void;
  loadPackage(name: string, progress: (share: number) => void): Promise<Package>;
  requests: Record<string, RequestHandler>;
  /** Called after every step, and whenever what can be touched has moved. */
  stepped?(step: Step): void;
  placed?(placed: Placed[]): void;
  showError(error: unknown): void;
}
