/** The index of a game's `assets/` and tunes, as `minicade.studio.assets.build` writes it. */
import type { Score } from "./music/synthesis";

export interface PictureEntry {
  /** An animation has one for each frame. */
  files: string[];
  fps?: number;
  repeat?: boolean;
  filter?: "smooth" | "nearest";
  /** Pixels for each unit of the SVG that it was drawn from. */
  scale?: number;
}

export interface SoundEntry {
  file: string;
  /** Its true length, if the file repeats its start after that, so as to loop without a gap. */
  seconds: number | null;
}

/** An entry that is a string is another name for the entry of that name. */
export type Entries<Entry> = Record<string, Entry | string>;

export interface AssetIndex {
  pictures: Entries<PictureEntry>;
  sounds: Entries<SoundEntry>;
  tunes: Record<string, Score>;
  /** The music of a screen that names none. */
  theme: string;
  /** Those that the display font has. */
  characters?: string;
}

export const NO_ASSETS: AssetIndex = { pictures: {}, sounds: {}, tunes: {}, theme: "" };

export function byName<Entry>(entries: Entries<Entry>): Map<string, Entry> {
  return new Map(
    Object.entries(entries).map(([name, entry]) => [
      name,
      (typeof entry === "string" ? entries[entry] : entry) as Entry,
    ]),
  );
}
