// The built-in display fonts. An export cuts one down again, to a game's own characters.
import { readdirSync, readFileSync } from "node:fs";
import subsetFont from "subset-font";

// GB 2312 puts its 3,755 common characters in the rows up to 0xd7, and 3,008 rarer ones after
// them. Only the font with the simplest outlines keeps those, so that the wheel stays small.
const FONTS = {
  round: { source: "zcool-kuaile", lastRow: 0xf7 },
  block: { source: "zcool-qingke-huangyou", lastRow: 0xd7 },
  serif: { source: "noto-serif-sc", weight: "700Bold", lastRow: 0xd7 },
  brush: { source: "ma-shan-zheng", lastRow: 0xd7 },
};

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

function characters(lastRow) {
  const cells = range(0xa1, lastRow).flatMap((row) => range(0xa1, 0xfe).flatMap((at) => [row, at]));
  const latin = String.fromCodePoint(...range(0x20, 0x17f), ...range(0x2010, 0x2027));
  return latin + new TextDecoder("gbk").decode(new Uint8Array(cells));
}

/** The fonts and their licences, as pairs of a file's name and its contents. */
export async function fontFiles() {
  const files = [];
  for (const [name, { source, weight = "400Regular", lastRow }] of Object.entries(FONTS)) {
    const folder = `node_modules/@expo-google-fonts/${source}`;
    const file = readdirSync(`${folder}/${weight}`).find((each) => each.endsWith(".ttf"));
    const whole = readFileSync(`${folder}/${weight}/${file}`);
    const options = { targetFormat: "sfnt", preserveNameIds: [13, 14] };
    files.push([`font-${name}.ttf`, await subsetFont(whole, characters(lastRow), options)]);
    files.push([`licence-${name}.txt`, readFileSync(`${folder}/LICENSE_FONT`)]);
  }
  return files;
}
