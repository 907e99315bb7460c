const PURPLE = "#a626b4";
const TAIL_S = 90;
const RING = 11;

function fitView(map, width, height) {
  const points = map.things.flatMap((thing) => [thing.at, ...thing.outline]);
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, right, low, high] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const scale = 0.84 * Math.min(width / (right - left + 60), height / (high - low + 60));
  const place = (x, y) => [
    width / 2 + (x - (left + right) / 2) * scale,
    height / 2 - (y - (low + high) / 2) * scale,
  ];
  return { scale, place };
}

function trace(pen, points) {
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
}

function ring(pen, x, y, radius) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

/** A white edge keeps the words readable on any map. One that would cover another is left out. */
function label(pen, words, x, y, taken = []) {
  const { width } = pen.measureText(words);
  const left = Math.min(x, pen.canvas.clientWidth - width - 4);
  const covers = (box) => Math.abs(box.y - y) < 15 && left < box.right && box.left < left + width;
  if (taken.some(covers)) return;
  taken.push({ left, right: left + width, y });
  pen.save();
  Object.assign(pen, { strokeStyle: "#fff", lineWidth: 4 });
  pen.setLineDash([]);
  pen.strokeText(words, left, y);
  pen.fillText(words, left, y);
  pen.restore();
}

const pictures = JSON.parse(document.querySelector("#pictures").textContent);
for (const key in pictures) pictures[key] = Object.assign(new Image(), { src: pictures[key] });

function drawSheet(pen, sheet, { place }) {
  const [[x, y], right, , down] = sheet.corners.map((corner) => place(...corner));
  pen.save();
  pen.transform(right[0] - x, right[1] - y, down[0] - x, down[1] - y, x, y);
  // A paler map lets the routes stand out.
  pen.globalAlpha = 0.55;
  pen.drawImage(pictures[sheet.picture], 0, 0, 1, 1);
  pen.restore();
}

function drawCourse(pen, map, { scale, place }) {
  pen.strokeStyle = pen.fillStyle = PURPLE;
  pen.lineWidth = 2;
  map.line.slice(1).forEach((stop, index) => {
    const [[ax, ay], [bx, by]] = [place(...map.line[index]), place(...stop)];
    const cut = (RING + 3) / Math.hypot(bx - ax, by - ay);
    if (cut >= 0.5) return;
    trace(pen, [cut, 1 - cut].map((share) => [ax + (bx - ax) * share, ay + (by - ay) * share]));
    pen.stroke();
  });
  for (const thing of map.things) {
    const [x, y] = place(...thing.at);
    const isArea = thing.kind === "zone" || thing.kind === "hazard";
    if (thing.outline.length) trace(pen, thing.outline.map((corner) => place(...corner)));
    else if (thing.kind === "start") trace(pen, [[x, y - 14], [x + 12, y + 7], [x - 12, y + 7]]);
    else ring(pen, x, y, isArea ? thing.radius * scale : RING);
    pen.closePath();
    pen.setLineDash(isArea ? [6, 5] : []);
    pen.stroke();
    if (thing.kind === "finish" || thing.kind === "exit") {
      ring(pen, x, y, RING - 4);
      pen.stroke();
    }
    if (thing.kind === "control") label(pen, thing.label, x + RING + 1, y - RING + 1);
  }
  pen.setLineDash([]);
}

function routeUntil(route, clock) {
  const next = route.findIndex((point) => point[0] > clock);
  if (next <= 0) return next < 0 ? route : route.slice(0, 1);
  const [a, b] = [route[next - 1], route[next]];
  const share = (clock - a[0]) / (b[0] - a[0]);
  return [...route.slice(0, next), a.map((value, axis) => value + (b[axis] - value) * share)];
}

function drawRunner(pen, runner, clock, { place }) {
  const stroke = (points, alpha, width) => {
    trace(pen, points.map((point) => place(point[1], point[2])));
    Object.assign(pen, { globalAlpha: alpha, lineWidth: width });
    pen.stroke();
  };
  const sofar = routeUntil(runner.route, clock);
  pen.strokeStyle = pen.fillStyle = runner.colour;
  stroke(runner.route, 0.45, 1.5);
  stroke(sofar.filter((point) => point[0] > clock - TAIL_S), 1, 3.5);
  const [x, y] = place(...sofar.at(-1).slice(1));
  ring(pen, x, y, 6);
  pen.fill();
  return [x, y];
}

/** Names come last, so that no route crosses one. */
function drawRunners(pen, runners, clock, view) {
  const dots = runners.map((runner) => drawRunner(pen, runner, clock, view));
  const taken = [];
  runners.forEach(({ name, colour }, index) => {
    const [letters, [x, y]] = [[...name], dots[index]];
    pen.fillStyle = colour;
    label(pen, letters.length > 16 ? `${letters.slice(0, 15).join("")}…` : name, x + 9, y + 16, taken);
  });
}

for (const section of document.querySelectorAll("section")) {
  const [canvas, button, speed, slider, output, data] = [
    "canvas", "button", "select", "[type=range]", "output", "script",
  ].map((selector) => section.querySelector(selector));
  const boxes = section.querySelectorAll("[type=checkbox]");
  const map = JSON.parse(data.textContent);
  slider.max = Math.max(1, ...map.runners.map((runner) => runner.route.at(-1)?.[0] ?? 0));
  let frame = 0;

  const draw = () => {
    const { clientWidth: width, clientHeight: height } = canvas;
    [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
    const [pen, view, clock] = [canvas.getContext("2d"), fitView(map, width, height), +slider.value];
    pen.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(pen, { font: "600 14px system-ui, sans-serif", lineJoin: "round" });
    for (const sheet of map.sheets) drawSheet(pen, sheet, view);
    drawCourse(pen, map, view);
    drawRunners(pen, map.runners.filter((_, index) => boxes[index].checked), clock, view);
    output.value = `${Math.floor(clock / 60)}:${String(Math.floor(clock % 60)).padStart(2, "0")}`;
  };
  const pause = () => {
    cancelAnimationFrame(frame);
    frame = 0;
    button.textContent = button.dataset.play;
  };
  const isAtEnd = () => +slider.value >= slider.max - 0.01;
  const playFrom = (before) => {
    frame = requestAnimationFrame((now) => {
      slider.value = +slider.value + (Math.max(0, now - before) / 1000) * speed.value;
      draw();
      if (isAtEnd()) pause();
      else playFrom(now);
    });
  };
  button.onclick = () => {
    if (frame) return pause();
    if (isAtEnd()) slider.value = 0;
    button.textContent = button.dataset.pause;
    playFrom(performance.now());
  };
  for (const sheet of map.sheets) pictures[sheet.picture].addEventListener("load", draw);
  section.oninput = draw;
  new ResizeObserver(draw).observe(canvas);
}
