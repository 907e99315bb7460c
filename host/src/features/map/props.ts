/** The props of a map node and its shapes. `minicade.core.geo_scene` builds them. */

/** Latitude and longitude in WGS 84. */
export type Place = [lat: number, lon: number];

export interface Tiles {
  url: string;
  credit: string;
  link?: string;
  gcj02?: boolean;
  /** What to say in place of the tiles on a page opened from a file, which sends no referrer. */
  needs_site?: string;
}

export interface MapProps {
  fit: Place[];
  fit_token: number;
  centre: Place | null;
  bearing: number;
  zoom_steps: number;
  tiles: Tiles | null;
  ground: string;
  reducedMotion: boolean;
  events?: string[];
}

export interface Stroke {
  fill?: string;
  stroke?: string;
  line_width?: number;
  dash?: number[];
}

export interface MarkProps {
  at: Place;
  parts: ({ d: string } & Stroke)[];
  text?: string;
  ink?: string;
  text_at?: [number, number];
  heading?: number;
  effect?: "pulse" | "ripple";
  above?: boolean;
  events?: string[];
}

export interface VectorProps extends Stroke {
  kind: "geo_line" | "geo_area" | "geo_circle";
  places: Place[];
  metres?: number;
  inset?: number;
  alpha?: number;
}

export interface PictureProps {
  file: string;
  corners: Place[];
}
