/** Carries a player's saves over when a project gains an id. */
import type { Store } from "./platform/platform";

/**
 * Fills an empty `prefix` from the first of `older` that has saves, and gives the prefix to use.
 * The old records stay, since an older export on the same site may still use them.
 */
export function takeOverSaves(store: Store, prefix: string, older: string[]): string {
  const under = (start: string) => store.keys().filter((key) => key.startsWith(start));
  let source: string | undefined;
  try {
    source = under(prefix).length ? undefined : older.find((old) => under(old).length);
    if (source === undefined) return prefix;
    for (const key of under(source)) {
      store.set(prefix + key.slice(source.length), store.get(key) ?? "");
    }
    return prefix;
  } catch {
    // Storage is full or blocked. Half a copy would hide the whole, so play on the old saves.
    if (source !== undefined) for (const key of under(prefix)) store.remove(key);
    return source ?? prefix;
  }
}
