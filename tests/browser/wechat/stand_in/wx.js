// The `wx` calls, as WeChat documents them.

const KEY_BYTES = 1024 * 1024;
const EVENTS = `onTouchStart onTouchMove onTouchEnd onTouchCancel onWheel onWindowResize onShow
  onHide onShareAppMessage onShareTimeline onAudioInterruptionBegin
  onAudioInterruptionEnd`.split(/\s+/);
const THROWS_TO_FAIL = /^((set|remove)StorageSync|decode|shareAppMessage|reportEvent)$/;
const GIVES_NOTHING_TO_FAIL = /^get\w+(Info|Rect|Sync|Manager)$/;

const listeners = Object.fromEntries(EVENTS.map((name) => [name, []]));
const downloads = [];
const note = (name, options) => phone.calls.push([name, JSON.parse(JSON.stringify(options))]);
const bytesOf = (value) => new TextEncoder().encode(JSON.stringify(value)).length;

function refuse() {
  throw new Error("system error");
}

/** A call with callbacks, which gives a promise only when it has none. `act` throws to fail. */
function asynchronous(name, act = () => ({})) {
  return (options = {}) => {
    note(name, options);
    const outcome = new Promise((resolve) => setTimeout(resolve))
      .then(() => (phone.failing.includes(name) ? refuse() : act(options)))
      .catch((error) => Promise.reject({ errMsg: `${name}:fail ${error.message}` }));
    if (!options.success && !options.fail && !options.complete) return outcome;
    outcome.then(options.success, (result) => options.fail?.(result)).then(options.complete);
  };
}

/** The simulated player's next answer to one of WeChat's own dialogs. */
function nextAnswer() {
  return phone.answers.shift() ?? null;
}

function showModal({ editable, confirmText = "", cancelText = "" }) {
  if (confirmText.length > 4 || cancelText.length > 4) throw fault("a button's text is too long");
  const content = editable ? nextAnswer() : "";
  return { confirm: content !== null, cancel: content === null, content };
}

function chosen(answer) {
  if (answer === null) throw new Error("cancel");
  return answer;
}

function clipboard() {
  requirePrivacy();
  if (phone.clipboard === null) throw new Error("api scope is not declared");
  return phone.clipboard;
}

function setStorageSync(key, data) {
  if (bytesOf(data) > KEY_BYTES) throw new Error("setStorageSync:fail entry size limit reached");
  const after = { ...phone.storage, [key]: JSON.parse(JSON.stringify(data)) };
  if (bytesOf(after) > phone.storageBytes) throw new Error("setStorageSync:fail storage is full");
  phone.storage = after;
}

/** On a `slow` network, a download stops half way until the test ends it. */
function download(call, { name, success, fail, complete }, arrive) {
  const subpackage = subpackages.find((each) => each.name === name);
  if (!subpackage) throw fault(`no subpackage is named ${name}`);
  const watchers = [];
  const end = () => {
    if (phone.network === "down" || phone.failing.includes(call)) fail({ errMsg: `${call}:fail` });
    else {
      arrive(subpackage);
      success({ errMsg: `${call}:ok` });
    }
    complete();
  };
  note(call, { name });
  setTimeout(() => {
    const half = { progress: 50, totalBytesWritten: 500, totalBytesExpectedToWrite: 1000 };
    for (const watch of watchers) watch(half);
    if (phone.network === "slow") downloads.push(end);
    else end();
  });
  return strict("task", { onProgressUpdate: (watch) => watchers.push(watch) });
}

function createWx(screen) {
  const unusedScreen = [screen];
  const calls = {
    createCanvas: () => wrapCanvas(unusedScreen.pop() ?? engine.createCanvas()),
    createImage,
    loadFont,
    createWebAudioContext,
    getAppBaseInfo: () => ({ SDKVersion: phone.library, language: phone.language }),
    getAccountInfoSync: () => ({ miniProgram: { envVersion: phone.build } }),
    getWindowInfo: () => phone.window,
    getMenuButtonBoundingClientRect: () => phone.capsule,
    getLaunchOptionsSync: () => ({ scene: 1001, query: phone.launchQuery }),
    getStorageInfoSync: () => ({ keys: Object.keys(phone.storage) }),
    getStorageSync: (key) => phone.storage[key] ?? "",
    setStorageSync,
    removeStorageSync: (key) => void delete phone.storage[key],
    decode: ({ data, format }) => {
      const encoding = format === "utf16le" ? "utf-16le" : format;
      return new TextDecoder(encoding, { ignoreBOM: true }).decode(data);
    },
    getFileSystemManager: () =>
      strict("FileSystemManager", {
        readFile: asynchronous("readFile", ({ filePath }) => ({
          data: filePath.startsWith("wxfile:")
            ? new Uint8Array(phone.chatFile).buffer
            : readProjectFile(filePath),
        })),
      }),
    loadSubpackage: (options) =>
      download("loadSubpackage", options, ({ name, root }) => {
        phone.loaded.push(name);
        runModule(`${root}game.js`);
      }),
    preDownloadSubpackage(options) {
      const tooOld = phone.library.localeCompare("3.4.9", "en", { numeric: true }) < 0;
      if (tooOld || options.packageType !== "normal") throw fault("this would fetch a worker");
      return download("preDownloadSubpackage", options, () => {});
    },
    shareAppMessage: (options) => void note("shareAppMessage", options),
    createRewardedVideoAd,
    createInterstitialAd,
    getOpenDataContext,
    getUpdateManager: () => updates.api,
    reportEvent: (id, data) => void note("reportEvent", { id, data }),
    requirePrivacyAuthorize: asynchronous("requirePrivacyAuthorize", requirePrivacy),
    authorize: asynchronous("authorize", authorize),
    openSetting: asynchronous("openSetting", openSetting),
    showModal: asynchronous("showModal", showModal),
    showActionSheet: asynchronous("showActionSheet", () => ({ tapIndex: chosen(nextAnswer()) })),
    chooseMessageFile: asynchronous("chooseMessageFile", () => {
      requirePrivacy();
      const size = chosen(phone.chatFile).length;
      return { tempFiles: [{ name: "file.json", path: "wxfile://tmp", size }] };
    }),
    getClipboardData: asynchronous("getClipboardData", () => ({ data: clipboard() })),
    setClipboardData: asynchronous("setClipboardData", ({ data }) => {
      clipboard();
      phone.clipboard = data;
    }),
    showShareMenu: asynchronous("showShareMenu"),
    setKeepScreenOn: asynchronous("setKeepScreenOn"),
    vibrateShort: asynchronous("vibrateShort"),
    vibrateLong: asynchronous("vibrateLong"),
  };
  for (const name of EVENTS) calls[name] = (listener) => void listeners[name].push(listener);
  for (const [name, call] of Object.entries(calls)) {
    calls[name] = (...values) => {
      const fails = phone.failing.includes(name);
      if (phone.throwing.includes(name) || (fails && THROWS_TO_FAIL.test(name))) refuse();
      return fails && GIVES_NOTHING_TO_FAIL.test(name) ? undefined : call(...values);
    };
  }
  for (const name of phone.missing) calls[name] = undefined;
  return strict("wx", calls);
}
