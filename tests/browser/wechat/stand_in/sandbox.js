// The mini-game's world, with every global taken away but ECMAScript's and WeChat's.
// The scripts that phone.py lists run in one closure that the game cannot see into.
// Its `engine` comes from worker.js or node.cjs.

const { TextDecoder, TextEncoder, URL } = engine;
const { WebAssembly } = globalThis;

const ECMASCRIPT = `AggregateError Array ArrayBuffer BigInt BigInt64Array BigUint64Array Boolean
  DataView Date Error EvalError Float32Array Float64Array Function Infinity Int16Array Int32Array
  Int8Array JSON Map Math NaN Number Object Promise Proxy RangeError ReferenceError Reflect RegExp
  Set String Symbol SyntaxError TypeError URIError Uint16Array Uint32Array Uint8Array
  Uint8ClampedArray WeakMap WeakSet decodeURI decodeURIComponent encodeURI encodeURIComponent eval
  globalThis isFinite isNaN parseFloat parseInt undefined`.split(/\s+/);
const TIMERS = ["setTimeout", "clearTimeout", "setInterval", "clearInterval"];
const SHIPPED_TYPES = /\.(js|json|png|jpg|mp3|ttf|txt|bin|wasm|br)$/;

/** What a test can read, and set, as the game runs. */
const phone = { errors: [], calls: [], sounds: 0, loops: [], fonts: [], loaded: [], pictures: [] };
const projectFiles = new Map();
const modules = new Map();
let subpackages = [];
let gameConfig = {};

function fault(message) {
  phone.errors.push(message);
  return new Error(message);
}

function readProjectFile(path) {
  const home = subpackages.find(({ root }) => path.startsWith(root));
  if (home && !phone.loaded.includes(home.name)) throw fault(`${path} is not loaded yet`);
  if (!projectFiles.has(path) || !SHIPPED_TYPES.test(path)) throw fault(`no such file: ${path}`);
  return engine.read(projectFiles.get(path));
}

function runModule(path, ownWx = globalThis.wx) {
  if (!path.endsWith(".js")) throw fault(`require cannot load ${path}`);
  if (modules.has(path)) return modules.get(path).exports;
  const module = { exports: {} };
  const require = (name) => runModule(new URL(name, `file:///${path}`).pathname.slice(1), ownWx);
  modules.set(path, module);
  globalThis.define = (body) => {
    delete globalThis.define;
    body(require, module, module.exports, ownWx);
  };
  // In high-performance mode on iOS, all code is strict.
  const opening = 'define(function (require, module, exports, wx) { "use strict";';
  engine.run([opening, readProjectFile(path), "\n})"]);
  return module.exports;
}

const WXWebAssembly = {
  async instantiate(path, imports) {
    if (typeof path !== "string" || !path.endsWith(".wasm")) throw fault("not a .wasm path");
    const module = await WebAssembly.compile(readProjectFile(path));
    if (WebAssembly.Module.exports(module).some(({ kind }) => kind === "global")) {
      throw fault("iOS cannot export a global");
    }
    const instance = await WebAssembly.instantiate(module, imports);
    return phone.bareInstance ? instance : { instance, module };
  },
};

function enterSandbox(wx) {
  const timers = Object.fromEntries(TIMERS.map((name) => [name, globalThis[name].bind(null)]));
  timers.requestAnimationFrame = (draw) => timers.setTimeout(draw, phone.frameMs);
  for (let scope = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) {
      if (!ECMASCRIPT.includes(name)) delete scope[name];
    }
  }
  const realNow = Date.now;
  Date.now = () => phone.stoppedAt ?? realNow();
  const error = (...parts) => fault(parts.join(" "));
  const console = { log() {}, info() {}, debug() {}, warn: error, error };
  Object.assign(globalThis, timers, { wx, WXWebAssembly, console, GameGlobal: globalThis });
}

/** An object that has only its documented members. Reading another is a fault. */
function strict(name, members) {
  return new Proxy(members, {
    get(target, member) {
      if (typeof member === "string" && !(member in target) && member !== "then") {
        throw fault(`${name}.${member} is not documented`);
      }
      return target[member];
    },
  });
}
