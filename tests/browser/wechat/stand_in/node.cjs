// Runs the stand-in in Node, where nothing is drawn. `worker.js` is its counterpart.
// The argument is the stand-in's source. Commands and replies are lines of JSON.
const { readFileSync } = require("fs");
const { createInterface } = require("readline");
const vm = require("vm");

const LETTER_WIDTH = 8;

function createCanvas() {
  const members = {
    measureText: (text) => ({ width: LETTER_WIDTH * text.length }),
    getImageData: (x, y, w, h) => ({ data: new Uint8ClampedArray(4 * w * h) }),
    createLinearGradient: () => ({ addColorStop() {} }),
    createRadialGradient: () => ({ addColorStop() {} }),
  };
  const context = new Proxy(members, { get: (target, name) => target[name] ?? (() => {}) });
  return { width: 300, height: 150, getContext: () => context };
}

const timers = { setTimeout, clearTimeout, setInterval, clearInterval };
const world = vm.createContext(timers, { codeGeneration: { strings: false } });

const engine = {
  TextDecoder,
  TextEncoder,
  URL,
  createCanvas,
  run(parts) {
    const source = Buffer.concat(parts.map((part) => Buffer.from(part)));
    vm.runInContext(source.toString(), world);
  },
  read: (path) => new Uint8Array(readFileSync(path)).buffer,
  encodeCanvas: () => [],
  decodeImage: async () => ({ width: 256, height: 256 }),
  addFont() {},
  onFault(report) {
    process.on("uncaughtException", report);
    process.on("unhandledRejection", report);
  },
  onCommand(obey) {
    const lines = createInterface({ input: process.stdin });
    lines.on("line", async (line) => console.log(JSON.stringify(await obey(JSON.parse(line)))));
    lines.on("close", () => process.exit());
  },
};

vm.runInContext(`(engine) => {${process.argv[2]}}`, world)(engine);
