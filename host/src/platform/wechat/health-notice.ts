/** The health notice and the age rating, which review expects before a game starts. */
import type { Phone } from "./phone";

const SHOWN_MS = 2000;
// The regulator's own wording, which is not translated.
const NOTICE = [
  "抵制不良游戏，拒绝盗版游戏。",
  "注意自我保护，谨防受骗上当。",
  "适度游戏益脑，沉迷游戏伤身。",
  "合理安排时间，享受健康生活。",
];
const AGE_COLOURS: Record<number, string> = { 8: "#2e9e4f", 12: "#1f7fd1", 16: "#c98a00" };

/** Resolves once it has been on the screen long enough. Python starts meanwhile. */
export function showHealthNotice(phone: Phone, age: number, ink: string, ground: string) {
  const [width, height] = phone.viewport();
  const ratio = phone.pixelRatio();
  phone.canvas.width = Math.round(width * ratio);
  phone.canvas.height = Math.round(height * ratio);
  const context = phone.canvas.getContext("2d") as CanvasRenderingContext2D;
  const write = (words: string, font: string, colour: string, y: number) => {
    context.font = `${font} sans-serif`;
    context.fillStyle = colour;
    context.fillText(words, 0, y);
  };
  context.save();
  context.fillStyle = ground;
  context.fillRect(0, 0, phone.canvas.width, phone.canvas.height);
  context.setTransform(ratio, 0, 0, ratio, (width / 2) * ratio, (height / 2) * ratio);
  context.textAlign = "center";
  context.textBaseline = "middle";
  write("健康游戏忠告", "bold 24px", ink, -130);
  for (const [at, line] of NOTICE.entries()) write(line, "17px", ink, 32 * at - 80);
  context.fillStyle = AGE_COLOURS[age] ?? ink;
  context.fillRect(-42, 70, 84, 90);
  write(`${age}+`, "bold 34px", "#ffffff", 104);
  write("适龄提示", "15px", "#ffffff", 140);
  context.restore();
  return new Promise((resolve) => setTimeout(resolve, SHOWN_MS));
}
