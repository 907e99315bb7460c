/** A QR code as an outline for a `path` node. */
import { encode } from "uqr";

// 125 squares a side, which leaves each about two CSS pixels on a phone's screen.
const DENSEST = 27;

export function outline(link: string): { size: number; path: string } {
  const { size, data } = encode(link, { ecc: "L", border: 4, maxVersion: DENSEST });
  const rows = data.map((row, y) => {
    const runs = row.map(Number).join("").matchAll(/1+/g);
    return [...runs]
      .map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}z`)
      .join("");
  });
  return { size, path: rows.join("") };
}
