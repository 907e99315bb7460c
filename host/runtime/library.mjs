// The runtime carries compiled modules that no game may import, such as `asyncio` and `tarfile`.
// They become zeros, which cost nothing to download.

// Those behind `MODULES` in `export/bundler/runtime_facts.py`.
const KEPT = /^(base64|binascii|collections\/.*|copy|functools|itertools|types)\.py$/;

// Addresses in the pinned build: the modules' names, and three pointers for each module. A
// module's data starts at its first pointer, and ends where the next module's starts.
const FIRST_NAMES = "asyncio/event.py\0asyncio/funcs.py";
const NAMES = 108832;
const POINTERS = 109284;

export function withoutUnusedModules(published) {
  const bytes = Buffer.from(published);
  let nameAt = bytes.indexOf(FIRST_NAMES);
  const shift = nameAt - NAMES;
  const names = bytes.toString("latin1", nameAt, bytes.indexOf("\0\0", nameAt)).split("\0");
  const start = (module) => shift + bytes.readUInt32LE(shift + POINTERS + 12 * module);
  for (const [module, name] of names.entries()) {
    if (!KEPT.test(name)) {
      bytes.fill("?", nameAt, nameAt + name.length);
      if (module + 1 < names.length) bytes.fill(0, start(module), start(module + 1));
    }
    nameAt += name.length + 1;
  }
  return bytes;
}
