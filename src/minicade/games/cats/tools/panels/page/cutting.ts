/** How a city's sheet is cut, for the parts of the page that show or change that. */
import { edit } from "studio/store";
import type { Work } from "studio/work";
import { type City, type Cutting, latest, type Point, type Sprite } from "./model";

export type Sprites = Work<{ size: Point; sprites: Sprite[] } | null>;
export interface Icons {
  sprites: Sprites;
  chosen: number | null;
  choose(icon: number | null): void;
}

/** Each change is made to the cutting as the one before left it. */
export async function recut(city: City, alter: (cutting: Cutting) => void): Promise<void> {
  const sheet = () => latest(city).sheet;
  const values = () => {
    const cutting = structuredClone(sheet()?.cutting);
    if (cutting) alter(cutting);
    return { city: city.id, cutting };
  };
  await edit("cut-sheet", values, { seen: () => sheet()?.seen });
}
