/** What passes between the host and `minicade.core.shell`. Node props are in `core/props.py`. */

export type Ease = "linear" | "in" | "out" | "in_out" | "back" | "bounce";
export type Value = number | string;
export type Area = [left: number, top: number, width: number, height: number];

export interface Motion {
  ms: number;
  ease: Ease;
  delay: number;
  essential: boolean;
  tracks: Record<string, (Value | null)[]>;
}

export type Paint =
  | string
  | { linear: [number, number, number, number]; colours: string[] }
  | { radial: [number, number, number]; colours: string[] };

export interface Props {
  kind: string;
  key?: string;
  x?: number;
  y?: number;
  scale?: number;
  scale_x?: number;
  scale_y?: number;
  rotate?: number;
  alpha?: number;
  tween?: number;
  ease?: Ease;
  enter?: Motion;
  exit?: Motion;
  play?: Motion[];
  loop?: Motion;
  label?: string;
  on?: string[];
  keys?: string[];
  hit?: [number, number];
  squish?: boolean;
  disabled?: boolean;
  checked?: boolean;
  silent?: boolean;
  fill?: Paint;
  stroke?: Paint;
  line_width?: number;
  cap?: CanvasLineCap;
  dash?: number[];
  dash_offset?: number;
  glow?: [colour: string, blur: number];
  shadow?: [colour: string, blur: number, drop: number];
  w?: number;
  h?: number;
  r?: number;
  radius?: number;
  d?: string;
  portion?: number;
  portion_start?: number;
  text?: string;
  size?: number;
  bold?: boolean;
  display?: boolean;
  align?: "left" | "center" | "right";
  valign?: "top" | "middle";
  width?: number;
  lines?: number;
  file?: string;
  crop?: Area;
  tint?: string;
  filter?: "smooth" | "nearest";
  fps?: number;
  repeat?: boolean;
  /** Of an animation. The host sets it. */
  frame?: number;
  clip?: Area;
  scroll?: number;
  modal?: boolean;
  cache?: Area;
  [other: string]: unknown;
}

/** Null props or child keys have not changed. */
export type Change = [id: string, props: Props | null, childKeys: string[] | null];

export interface Burst {
  kind: "particles";
  x: number;
  y: number;
  colours: string[];
  count: number;
  speed: number;
  size: number;
  gravity: number;
  ms: number;
  shape: "dot" | "confetti" | "star";
}

export type Visual =
  | Burst
  | { kind: "flash"; colour: string; ms: number }
  | { kind: "shake"; reach: number; ms: number };

export type Effect = { delay: number } & (
  | Visual
  | { kind: "sound"; name: string; pitch?: number }
  | { kind: "vibrate"; ms: number }
);

export type Tone = [
  wave: OscillatorType,
  hz: number,
  toHz: number,
  ms: number,
  delay: number,
  volume: number,
];

export interface Request {
  kind: string;
  id: number;
  [field: string]: unknown;
}

export type Records = Record<string, string | null>;

export interface Settings {
  language: "en" | "zh";
  muted: boolean;
  music: boolean;
  vibration: boolean;
  reducedMotion: boolean;
}

export interface Step {
  scene: Change[];
  effects: Effect[];
  announce: string;
  requests: Request[];
  writes: Records;
  /** Milliseconds until the game wants a `wake`. */
  wake: number | null;
  /** Long work is waiting for a `work` action. */
  busy: boolean;
  /** Keys that the screen wants as `key` actions. */
  keys: string[];
  title: string;
  settings: Settings;
  /** An ad covers the game, so its sound stops. */
  showingAd: boolean;
  /** How many screens have been shown, and how many dialogs are open. */
  layer: [screens: number, dialogs: number];
  /** The screen's music: "" is the game's theme, and null is silence. */
  music: string | null;
  tones?: Record<string, Tone[]>;
}

/** In CSS pixels. The top and bottom are the edges that a game must keep clear of. */
export type Viewport = [width: number, height: number, top: number, bottom: number];

/** What `minicade.toml` sets. The icon is a file of the main package. */
export interface ProjectInfo {
  title?: [en: string, zh: string];
  icon?: string;
  version?: string;
}

/** Those that are on; see `core/services.py`. */
export type Services = Partial<
  Record<"videos" | "interstitials" | "ranking" | "events" | "script", boolean>
>;

export interface ServiceNews {
  videoReady?: boolean;
  updateReady?: boolean;
}

export interface Launch {
  services?: Services;
  project?: ProjectInfo;
  language: string;
  reducedMotion: boolean;
  level?: string | null;
  code?: string;
  unlockAll?: boolean;
  inArcade?: boolean;
  siteSettings?: unknown;
}

/** The engine adds `time`, `now`, `today` and any `records` that changed in storage. */
export type Action =
  | ({ type: "boot"; viewport: Viewport; content: unknown; hasMusic: boolean } & Launch)
  | { type: "input"; node: string; event: string; values: unknown[] }
  | { type: "key"; key: string; down: boolean }
  | { type: "answer"; request: number; status: "done" | "failed" | "update"; value: unknown }
  | { type: "resize"; viewport: Viewport }
  | { type: "visibility"; hidden: boolean }
  | { type: "open"; code: string }
  | { type: "site_settings"; settings: unknown }
  | ({ type: "services" } & ServiceNews)
  | { type: "menu_share" | "wake" | "work" | "sync" | "storage_failed" };
