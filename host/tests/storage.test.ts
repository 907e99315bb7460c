import assert from "node:assert/strict";
import { test } from "node:test";
import { memoryStore, Storage } from "../src/storage";

/** A store that refuses to write the keys in `refused`, and counts its reads. */
function watchedStore() {
  const memory = memoryStore();
  const store = {
    ...memory,
    refused: new Set<string>(),
    reads: 0,
    get(key: string) {
      store.reads++;
      return memory.get(key);
    },
    set(key: string, value: string) {
      if (store.refused.has(key)) throw new Error("full");
      memory.set(key, value);
    },
  };
  return store;
}

test("a game opens with its own records and no other game's", () => {
  const store = memoryStore();
  new Storage(store, "cats:").write({ stars: "3" });
  new Storage(store, "pond:").write({ days: "9" });
  assert.deepEqual(new Storage(store, "cats:").changes(), { stars: "3" });
});

test("a tab hears just what another has changed or removed", () => {
  const store = memoryStore();
  const [first, second] = [new Storage(store, "cats:"), new Storage(store, "cats:")];
  first.write({ same: "1", changed: "1", removed: "1" });
  second.changes();
  second.write({ changed: "2", removed: null, added: "1" });
  assert.deepEqual(first.changes(), { changed: "2", removed: null, added: "1" });
  assert.equal(first.changes(), undefined);
});

test("when no other tab has written, looking costs one read", () => {
  const store = watchedStore();
  const storage = new Storage(store, "cats:");
  storage.write({ a: "1", b: "2" });
  store.reads = 0;
  assert.deepEqual([storage.changes(), store.reads], [undefined, 1]);
});

test("a write that fails is noted, and tried again with the next", () => {
  const store = watchedStore();
  const storage = new Storage(store, "cats:");
  store.refused.add("cats:big");
  storage.write({ big: "1", small: "1" });
  assert.deepEqual(
    [storage.failed, store.get("cats:big"), store.get("cats:small")],
    [true, null, "1"],
  );
  store.refused.clear();
  storage.write({ small: "2" });
  assert.equal(store.get("cats:big"), "1");
});

test("a damaged record is not replaced until its copy is safe", () => {
  const store = watchedStore();
  const storage = new Storage(store, "cats:");
  storage.write({ run: "damaged" });
  store.refused.add("cats:aside.run");
  storage.write({ run: "new", "aside.run": "damaged" });
  assert.equal(store.get("cats:run"), "damaged");
  store.refused.clear();
  storage.write({ other: "1" });
  assert.deepEqual([store.get("cats:run"), store.get("cats:aside.run")], ["new", "damaged"]);
});

test("a store that cannot be read is noted, and throws nothing", () => {
  const get = () => assert.fail("blocked");
  const storage = new Storage({ ...memoryStore(), get }, "cats:");
  assert.deepEqual([storage.changes(), storage.failed], [undefined, true]);
});
