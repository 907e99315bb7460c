/** Makes the browser's Back go one screen back, as the game's own Back button does. */
import type { Engine } from "../../engine";
import { optional } from "../../errors";
import { SHARE_MARK } from "./requests";

// Chrome skips entries that were added with no touch, so each touch that goes deeper adds one.
const MOST_ENTRIES = 6;

const depthNow = (): number => history.state?.minicadeDepth ?? 0;

/** Closes a form, or else taps the topmost button that Escape would. */
function wayBack(engine: Engine): (() => void) | undefined {
  const dismiss = document.querySelector<HTMLElement>(".veil button[type=button]");
  if (dismiss) return () => dismiss.click();
  const buttons = engine.display.placed.filter(
    ({ props }) => props.on?.includes("tap") && props.keys?.includes("Escape"),
  );
  const button = buttons.pop();
  return button && (() => engine.input(button.node.id, "tap"));
}

export function followBack(engine: Engine): void {
  // A frame shares its history with the page around it.
  if (window !== top) return;
  let depth = depthNow();
  let goingBack = false;
  let leaving = false;
  const addEntry = (most: number) => {
    if (depth >= most || !wayBack(engine)) return;
    optional(() => history.pushState({ minicadeDepth: depth + 1 }, ""));
    depth = depthNow();
  };

  addEventListener("popstate", () => {
    if (location.hash.startsWith(SHARE_MARK)) {
      history.replaceState({ minicadeDepth: ++depth }, "");
      return;
    }
    const wentBack = depthNow() < depth;
    depth = depthNow();
    const back = leaving ? undefined : wayBack(engine);
    if (wentBack && back) {
      goingBack = true;
      back();
      goingBack = false;
      addEntry(1);
    } else if (wentBack) {
      // The first screen is showing, so pass over the game's own entries, and leave.
      leaving = depth > 0;
      history.go(-Math.max(depth, 1));
    }
  });
  engine.layerListeners.push(() => addEntry(goingBack ? 1 : MOST_ENTRIES));
  addEntry(1);
}
