/** Chooses between the game's display font and the device's own. */
import type { Props } from "../protocol";

const DEVICE_FAMILY =
  'system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", "Segoe UI", sans-serif';
const SMALLEST_DISPLAY = 15;
// Punctuation, signs and emoji look right in any font, so the device may supply them one by one.
const SIGNS =
  /[\n\u00a0-\u00bf×÷\u2000-\u2bff\u3000-\u303f\uff00-\uff20\u{1f000}-\u{1faff}]|\ufe0f/gu;

let display: { family: string; characters: Set<string> } | undefined;

export function useDisplayFont(family: string, characters: string): void {
  display = { family, characters: new Set(characters) };
}

/** A text with any letter that the display font lacks is wholly in the device's font. */
export function fontOf(props: Props, pixels: number): string {
  const { text = "", size = 16, bold = false } = props;
  const wanted = props.display ?? (bold && size >= SMALLEST_DISPLAY);
  if (wanted && display && hasLetters(display.characters, text)) {
    // It has one weight, and a canvas would smear that to make it bold.
    return `${pixels}px ${display.family}`;
  }
  return `${bold || wanted ? "bold " : ""}${pixels}px ${DEVICE_FAMILY}`;
}

function hasLetters(characters: Set<string>, text: string): boolean {
  return [...text.replace(SIGNS, "")].every((each) => characters.has(each));
}
