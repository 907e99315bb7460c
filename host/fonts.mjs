// The built-in display fonts. An export cuts one down again, to a game's own characters.
import { readdirSync, readFileSync } from "node:fs";
import subsetFont from "subset-font";

// GB 2312 puts its 3,755 common characters in the rows up to 0xd7, and 3,008 rarer ones after
// them. Only the font with the simplest outlines keeps those, so that the wheel stays small.
// Another keeps only the `rare` ones that a built-in game's titles need.
// A Chinese font's own Latin letters are thin at a button's size, so each is paired with others.
const FONTS = {
  round: { chinese: "zcool-kuaile/400Regular", latin: "fredoka/600SemiBold", lastRow: 0xf7 },
  block: { chinese: "zcool-qingke-huangyou/400Regular", latin: "oxanium/700Bold" },
  serif: { chinese: "noto-serif-sc/700Bold", latin: "noto-serif-sc/700Bold" },
  brush: { chinese: "ma-shan-zheng/400Regular", latin: "kalam/700Bold", rare: "孢悖" },
};
const PACKAGES = "node_modules/@expo-google-fonts";

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);
const LATIN = String.fromCodePoint(...range(0x20, 0x17f), ...range(0x2010, 0x2027));

function chineseCharacters(lastRow) {
  const cells = range(0xa1, lastRow).flatMap((row) => range(0xa1, 0xfe).flatMap((at) => [row, at]));
  return new TextDecoder("gbk").decode(new Uint8Array(cells));
}

function cut(face, characters) {
  const file = readdirSync(`${PACKAGES}/${face}`).find((each) => each.endsWith(".ttf"));
  const options = { targetFormat: "sfnt", preserveNameIds: [13, 14] };
  return subsetFont(readFileSync(`${PACKAGES}/${face}/${file}`), characters, options);
}

const licenceOf = (face) => readFileSync(`${PACKAGES}/${face}/../LICENSE_FONT`, "utf8");

/** The fonts and their licences, as pairs of a file's name and its contents. */
export async function fontFiles() {
  const files = [];
  for (const [name, { chinese, latin, lastRow = 0xd7, rare = "" }] of Object.entries(FONTS)) {
    files.push([`font-${name}.ttf`, await cut(chinese, LATIN + chineseCharacters(lastRow) + rare)]);
    files.push([`font-${name}-latin.ttf`, await cut(latin, LATIN)]);
    files.push([`licence-${name}.txt`, [...new Set([chinese, latin])].map(licenceOf).join("\n")]);
  }
  return files;
}
