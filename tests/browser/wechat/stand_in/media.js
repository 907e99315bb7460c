// WeChat's canvas and pictures.

// The W3C 2D context that WeChat documents, less `isPointInPath`, which it lacks.
const CONTEXT_METHODS = `arc arcTo beginPath bezierCurveTo clearRect clip closePath fill fillRect
  fillText lineTo measureText moveTo quadraticCurveTo rect restore rotate save scale setLineDash
  setTransform stroke strokeRect strokeText transform translate getImageData putImageData`.split(/\s+/);
const CONTEXT_FIELDS = `fillStyle font globalAlpha globalCompositeOperation lineCap lineDashOffset
  lineJoin lineWidth miterLimit shadowBlur shadowColor shadowOffsetX shadowOffsetY strokeStyle
  textAlign textBaseline`.split(/\s+/);
// Blend modes that WeChat says it gets wrong, and colours and font sizes that it does not document.
const UNSUPPORTED = /^(source-in|source-out|destination-atop|lighter|copy|#\w{4}|#\w{8})$|\.\d+px/;

const drawables = new WeakMap();
const canvases = [];
const savedPictures = new Map();

function supported(value) {
  if (typeof value === "string" && UNSUPPORTED.test(value)) throw fault(`${value} is unsupported`);
  return value;
}

function checkedGradient(gradient) {
  const addColorStop = gradient.addColorStop.bind(gradient);
  gradient.addColorStop = (at, colour) => addColorStop(at, supported(colour));
  return gradient;
}

function wrapContext(real, canvas) {
  const context = {
    canvas,
    drawImage: (source, ...area) => real.drawImage(drawables.get(source), ...area),
    createLinearGradient: (...ends) => checkedGradient(real.createLinearGradient(...ends)),
    createRadialGradient: (...ends) => checkedGradient(real.createRadialGradient(...ends)),
  };
  for (const name of CONTEXT_METHODS) context[name] = real[name].bind(real);
  context.fillText = (words, ...place) => {
    if (phone.painted && !phone.painted.includes(words)) phone.painted.push(words);
    real.fillText(words, ...place);
  };
  for (const name of CONTEXT_FIELDS) {
    Object.defineProperty(context, name, {
      get: () => real[name],
      set: (value) => (real[name] = supported(value)),
    });
  }
  return context;
}

function wrapCanvas(real) {
  let context;
  const canvas = { getContext: (kind) => (context ??= wrapContext(real.getContext(kind), canvas)) };
  canvas.toTempFilePathSync = () => {
    if (phone.failing.includes("toTempFilePathSync")) refuse();
    const path = `wxfile://tmp/${phone.pictures.push([real.width, real.height])}.png`;
    savedPictures.set(path, engine.encodeCanvas(real));
    return path;
  };
  for (const side of ["width", "height"]) {
    Object.defineProperty(canvas, side, { get: () => real[side], set: (to) => (real[side] = to) });
  }
  drawables.set(canvas, real);
  canvases.push(canvas);
  return canvas;
}

/** Gives the family, or null if the font cannot be loaded. */
function loadFont(path) {
  if (phone.failing.includes("loadFont")) return null;
  const family = `loaded${phone.fonts.push(path)}`;
  engine.addFont(family, readProjectFile(path));
  return family;
}

function createImage() {
  const image = {
    set src(path) {
      const decode = async () => {
        if (path.startsWith("https:")) throw new Error("the stand-in has no network");
        const bitmap = await engine.decodeImage(readProjectFile(path));
        drawables.set(image, bitmap);
        Object.assign(image, { width: bitmap.width, height: bitmap.height });
      };
      decode().then(
        () => image.onload(),
        () => image.onerror(),
      );
    },
  };
  return image;
}
