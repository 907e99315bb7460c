/** A game's records in the platform's store, kept in step with other tabs. */
import type { Store } from "./platform/platform";
import type { Records } from "./protocol";

const REVISION = "#revision";
const ASIDE = "aside.";

export class Storage {
  /** A read or a write has failed. Writes that failed are tried again with the next ones. */
  failed = false;
  private readonly known = new Map<string, string>();
  private readonly unwritten = new Map<string, string | null>();
  private revision: string | null | undefined;

  constructor(
    private readonly store: Store,
    private readonly prefix: string,
  ) {}

  /** The records that changed since this tab last looked. It costs one read when none did. */
  changes(): Records | undefined {
    try {
      const revision = this.store.get(this.prefix + REVISION);
      if (revision === this.revision) return undefined;
      this.revision = revision;
      return this.compare();
    } catch {
      this.failed = true;
      return undefined;
    }
  }

  write(writes: Records): void {
    if (!Object.keys(writes).length) return;
    for (const [name, text] of Object.entries(writes)) this.unwritten.set(name, text);
    const names = [...this.unwritten.keys()];
    const copies = names.filter((name) => name.startsWith(ASIDE));
    for (const copy of copies) this.flush(copy);
    for (const name of names) {
      // A record that is being set aside stays as it is until its copy is safe.
      const waits = (copy: string) => copy.startsWith(ASIDE + name) && this.unwritten.has(copy);
      if (!name.startsWith(ASIDE) && !copies.some(waits)) this.flush(name);
    }
    this.attempt(() => {
      const revision = Math.random().toFixed(12);
      this.store.set(this.prefix + REVISION, revision);
      this.revision = revision;
    });
  }

  /**
   * Writes all of the records, or puts back what was there and throws. If nothing was there,
   * nothing can be lost, and it just says whether it wrote them.
   */
  writeTogether(writes: Records): boolean {
    const before = new Map(this.known);
    const names = Object.keys(writes);
    const replace = (textOf: (name: string) => string | null | undefined) => {
      for (const name of names) this.put(name, null);
      for (const name of names) this.put(name, textOf(name) ?? null);
    };
    try {
      replace((name) => writes[name]);
      return true;
    } catch (error) {
      this.attempt(() => replace((name) => before.get(name)));
      if (before.size) throw error;
      return false;
    }
  }

  private put(name: string, text: string | null): void {
    if (text === null) {
      this.store.remove(this.prefix + name);
      this.known.delete(name);
    } else {
      this.store.set(this.prefix + name, text);
      this.known.set(name, text);
    }
  }

  private flush(name: string): void {
    this.attempt(() => {
      this.put(name, this.unwritten.get(name) ?? null);
      this.unwritten.delete(name);
    });
  }

  private attempt(write: () => void): void {
    try {
      write();
    } catch {
      this.failed = true;
    }
  }

  private compare(): Records {
    const changes: Records = {};
    const keys = this.store.keys().filter((key) => key.startsWith(this.prefix));
    const names = keys.map((key) => key.slice(this.prefix.length));
    for (const name of new Set([...names, ...this.known.keys()])) {
      const text = this.store.get(this.prefix + name);
      if (name === REVISION || text === this.known.get(name)) continue;
      changes[name] = text;
      if (text === null) this.known.delete(name);
      else this.known.set(name, text);
    }
    return changes;
  }
}

/** A store that forgets, for trying a level without touching the player's save. */
export function memoryStore(): Store {
  const values = new Map<string, string>();
  return {
    keys: () => [...values.keys()],
    get: (key) => values.get(key) ?? null,
    set: (key, value) => void values.set(key, value),
    remove: (key) => void values.delete(key),
  };
}
