// Runs the stand-in in a Chromium worker, where drawing is real. `node.cjs` is its counterpart.

const engine = (() => {
  const { Blob, FileReaderSync, OffscreenCanvas, TextDecoder, TextEncoder, URL } = self;
  const { FontFace, fonts } = self;
  const listenTo = self.addEventListener.bind(self);
  const importScript = self.importScripts.bind(self);
  const createImageBitmap = self.createImageBitmap.bind(self);
  const run = (parts) =>
    importScript(URL.createObjectURL(new Blob(parts, { type: "text/javascript" })));
  return {
    TextDecoder,
    TextEncoder,
    URL,
    run,
    read: (file) => new FileReaderSync().readAsArrayBuffer(file),
    createCanvas: () => new OffscreenCanvas(300, 150),
    encodeCanvas: async (canvas) => [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())],
    decodeImage: (bytes) => createImageBitmap(new Blob([bytes])),
    addFont: (family, bytes) => fonts.add(new FontFace(family, bytes)),
    onFault(report) {
      listenTo("error", ({ message }) => report(message));
      listenTo("unhandledrejection", ({ reason }) => report(reason));
    },
    onCommand: (obey) =>
      listenTo("message", async ({ data, ports }) => ports[0].postMessage(await obey(data))),
  };
})();
