// What the page, and through it a test, can do to the phone.

const wait = (ms) => new Promise((done) => setTimeout(done, ms));

// A tap's save comes by this time, or on a busy machine just after an overdue frame.
const AFTER_TAP_MS = 85;
let afterTap;

const commands = {
  launch(screen, files, settings) {
    Object.assign(phone, settings);
    for (const [path, file] of files) projectFiles.set(path, file);
    gameConfig = JSON.parse(new TextDecoder().decode(readProjectFile("game.json")));
    ({ subpackages } = gameConfig);
    enterSandbox(createWx(screen ?? engine.createCanvas()));
    runModule("game.js");
  },
  get: (name) => phone[name],
  set: (settings) => void Object.assign(phone, settings),
  storageKeys: () => Object.keys(phone.storage).sort(),
  canvasBytes: () => canvases.map(({ width, height }) => 4 * width * height),
  /** Waits for the answers that WeChat gives at once, and for the calls that they lead to. */
  async settle() {
    for (let turn = 0; turn < 4; turn++) await wait(0);
  },
  emit(event, result) {
    if (event === "onHide" || event === "onAudioInterruptionBegin") stopAudio();
    const answers = listeners[event].map((listener) => listener(result));
    if (event === "onTouchEnd") afterTap = wait(AFTER_TAP_MS).then(() => wait(5));
    return answers;
  },
  closeAd,
  offerUpdate: () => void updates.emit("UpdateReady"),
  /** The bytes of a picture that a canvas saved. */
  picture: (path) => savedPictures.get(path),
  endDownloads: () => void downloads.splice(0).map((end) => end()),
  exported: (path) => runModule(path),

  /** The nodes that can be read or touched, with their boxes on the screen. */
  placed: () =>
    (globalThis.minicade?.placed?.() ?? [])
      .filter(({ blocked }) => !blocked)
      .map(({ box, node: { props } }) => ({
        box,
        key: props.key ?? "",
        words: props.label ?? props.text ?? "",
        on: Boolean(props.checked),
        live: Boolean(props.on),
      })),
};

engine.onFault((reason) => fault(`unhandled: ${reason?.errMsg ?? reason}`));
engine.onCommand(async ([name, ...values]) => {
  try {
    if (name !== "emit" && name !== "placed") await afterTap;
    return { value: await commands[name](...values) };
  } catch (error) {
    return { error: String(error.stack ?? error) };
  }
});
