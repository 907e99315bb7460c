/** A city as the server gives it. A pack may lack any field, or hold the wrong kind of value. */
import type { Picture, Seen } from "studio/api";
import type { Draft } from "studio/draft";
import { store } from "studio/store";

export interface CityElement {
  id: string;
  name?: string;
  nameEn?: string;
  category?: string;
  image?: string;
}
export interface Piece {
  x: number;
  y: number;
  layer: number;
  elementId?: unknown;
}
export interface Level {
  id?: number | string;
  elementCount?: number;
  piecesPerElement?: unknown;
  layers?: number;
  layerShares?: unknown;
  density?: string;
  sideStacks?: unknown;
  props?: Record<string, unknown>;
  targetPassRate?: unknown;
  pile?: Piece[] | { tile?: { width: number; height: number }; pieces: Piece[] };
}
export type Alter = (changes: Partial<Level>) => void;
export interface Pack {
  name?: string;
  nameEn?: string;
  continent?: string;
  cat?: Record<string, string>;
  elements?: CityElement[];
  levels?: Level[];
}
export type Point = [number, number];
export type Box = [number, number, number, number];
export interface Cutting {
  grid: Point | null;
  boxes: Box[] | null;
  clear_at: Point[];
  keep_at: Point[];
  icons: Record<string, number>;
}
export interface Sprite {
  rect: Box;
  picture: string;
  doubts: { kind: string; point: Point }[];
}
export interface City {
  id: string;
  file: string;
  seen: Seen;
  data: Pack;
  isPlain: boolean;
  pictures: Record<string, Picture | null>;
  catPicture: Picture | null;
  sheet: { cutting: Cutting; picture: Picture; seen: Seen } | null;
}
interface Content {
  cities: City[];
  continents: Record<string, string>;
  limits: {
    tagline: number;
    funFact: number;
    elements: [number, number];
    categories: Record<string, number>;
    levels: number;
    props: Record<string, number>; // the usual uses
  };
}
export interface Editing {
  city: City;
  draft: Draft<Pack>;
}

export const content = (): Content => store.project?.own as Content;

/** The city as its files are now, which may be newer than what a view was drawn from. */
export const latest = (city: City): City =>
  content()?.cities.find((each) => each.id === city.id) ?? city;

export const records = <T>(list: T[] | undefined): T[] =>
  Array.isArray(list) ? list.filter((item) => item && typeof item === "object") : [];

export function valueAt(pack: Pack, path: string): string {
  const found = path.split("/").reduce<unknown>((from, key) => Object(from)[key], pack);
  return String(found ?? "");
}

/** `undefined` takes the field out. */
export function setAt(draft: Draft<Pack>, path: string, value: unknown): void {
  draft.change((pack) => {
    const keys = path.split("/");
    const last = keys.pop() ?? "";
    let holder = Object(pack);
    for (const key of keys) {
      if (!holder[key] || typeof holder[key] !== "object") holder[key] = {};
      holder = holder[key];
    }
    holder[last] = value;
  });
}
