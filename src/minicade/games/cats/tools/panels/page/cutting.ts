/** How a city's sheet is cut, for the parts of the page that show or change that. */
import { edit, notify, whileSaving } from "studio/store";
import { type Work, work } from "studio/work";
import { type City, type Cutting, latest, type Point, type Sprite } from "./model";

export type Sprites = Work<{ size: Point; sprites: Sprite[] } | null>;
export interface Icons {
  sprites: Sprites;
  chosen: number | null;
  choose(icon: number | null): void;
}

export const cuts = { sheet: work("try-sheet"), again: work("try-cut") };
let turn: Promise<unknown> = Promise.resolve();

/** The long part comes first and changes nothing, so it can be cancelled and holds up no save. */
function inTurn(job: Work<unknown>, start: () => Promise<void>): Promise<void> {
  const result = turn.then(start).then(() => {
    if (job.failed && !job.cancelled) notify(job.problems);
  });
  turn = result;
  return whileSaving(result);
}

export const addSheet = (city: City, file: { name: string; data: string }): Promise<void> =>
  inTurn(cuts.sheet, () =>
    cuts.sheet.start(file, () => edit("add-sheet", { city: city.id, ...file })),
  );

/** Each change is made to the cutting as the one before left it. */
export const recut = (city: City, alter: (cutting: Cutting) => void): Promise<void> =>
  inTurn(cuts.again, async () => {
    const sheet = structuredClone(latest(city).sheet);
    if (!sheet) return;
    alter(sheet.cutting);
    const values = { city: city.id, cutting: sheet.cutting };
    await cuts.again.start(values, () => edit("cut-sheet", values, { seen: () => sheet.seen }));
  });
