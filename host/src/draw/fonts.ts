/** Chooses between the game's display font and the device's own. */
import type { Props } from "../protocol";

const DEVICE_FAMILY =
  'system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", "Segoe UI", sans-serif';
const SMALLEST_DISPLAY = 15;

let display: { family: string; characters: Set<string> } | undefined;

export function useDisplayFont(family: string, characters: string): void {
  display = { family, characters: new Set(`${characters}\n`) };
}

/** A text with any character that the display font lacks is wholly in the device's font. */
export function fontOf(props: Props, pixels: number): string {
  const { text = "", size = 16, bold = false } = props;
  const wanted = props.display ?? (bold && size >= SMALLEST_DISPLAY);
  if (wanted && display && [...text].every((each) => display?.characters.has(each))) {
    // It has one weight, and a canvas would smear that to make it bold.
    return `${pixels}px ${display.family}`;
  }
  return `${bold || wanted ? "bold " : ""}${pixels}px ${DEVICE_FAMILY}`;
}
