/** Draws a page of a ranking. WeChat's open data context and the `play` panel both use it. */
import { type Friend, ordered, type Submission } from "./scores";

export type State = "loading" | "empty" | "refused" | "failed";

/** The fields of `show_ranking`, from `core/friends.py`. */
export interface Look extends Submission {
  day: string;
  size: [width: number, height: number];
  words: Record<State | "score", string>;
  theme: Record<"panel" | "ink" | "soft_ink" | "accent" | "on_accent" | "button", string> & {
    radius: number;
  };
}

/** Canvas pixels for each unit of `size`. */
export const SHARPNESS = 3;
const ROWS = 6;
const PITCH = 49;
const ROW_HEIGHT = 44;

export class FriendList {
  private friends: Friend[] = [];
  private state?: State = "loading";
  private page = 0;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly look: Look,
  ) {}

  /** It opens at the page that the player is on. */
  show(found: Friend[] | State): void {
    this.friends = Array.isArray(found) ? ordered(found, this.look.lowestWins) : [];
    this.state = this.friends.length ? undefined : Array.isArray(found) ? "empty" : found;
    const own = this.friends.findIndex(({ isPlayer }) => isPlayer);
    this.page = Math.floor(Math.max(0, own) / ROWS);
    this.draw();
  }

  turn(pages: number): void {
    this.page = Math.max(0, Math.min(this.pages - 1, this.page + pages));
    this.draw();
  }

  draw(): void {
    const { context, look } = this;
    const [width, height] = look.size;
    context.setTransform(SHARPNESS, 0, 0, SHARPNESS, 0, 0);
    context.clearRect(0, 0, width, height);
    context.textBaseline = "middle";
    if (this.state) this.message(look.words[this.state]);
    this.friends.slice(this.page * ROWS, (this.page + 1) * ROWS).forEach((friend, row) => {
      this.row(friend, row * PITCH);
    });
    if (this.pages > 1) {
      this.pen("12px", look.theme.soft_ink, "center");
      context.fillText(`${this.page + 1} / ${this.pages}`, width / 2, height - 10);
    }
  }

  private get pages(): number {
    return Math.max(1, Math.ceil(this.friends.length / ROWS));
  }

  private message(words: string): void {
    const [width, height] = this.look.size;
    this.pen("16px", this.look.theme.ink, "center");
    const lines = [""];
    for (const piece of words.match(/[!-~]+ ?|./g) ?? []) {
      const line = lines.pop() ?? "";
      lines.push(...(this.width(line + piece) > width - 16 ? [line, piece] : [line + piece]));
    }
    lines.forEach((line, at) => {
      this.context.fillText(line, width / 2, height / 2 + 24 * (at - (lines.length - 1) / 2));
    });
  }

  private row(friend: Friend, top: number): void {
    const { context, look } = this;
    const { theme, size, words } = look;
    const middle = top + ROW_HEIGHT / 2;
    const ink = friend.isPlayer ? theme.on_accent : theme.ink;
    context.fillStyle = friend.isPlayer ? theme.accent : theme.button;
    this.roundedBox(0, top, size[0], ROW_HEIGHT, Math.min(theme.radius, 14));
    context.fill();
    // Equal scores share a place.
    const place = this.friends.findIndex(({ score }) => score === friend.score) + 1;
    this.pen("bold 16px", ink, "center");
    context.fillText(String(place), 22, middle);
    const score = words.score.replace("{score}", String(friend.score));
    context.textAlign = "right";
    context.fillText(score, size[0] - 12, middle);
    const room = size[0] - 104 - this.width(score);
    this.pen(friend.isPlayer ? "bold 15px" : "15px", ink, "left");
    context.fillText(this.shortened(friend.name, room), 84, middle);
    context.save();
    this.roundedBox(44, middle - 16, 32, 32, 16);
    context.fillStyle = theme.panel;
    context.fill();
    context.clip();
    this.pen("bold 14px", theme.ink, "center");
    if (friend.avatar) context.drawImage(friend.avatar, 44, middle - 16, 32, 32);
    else context.fillText([...friend.name][0] ?? "", 60, middle);
    context.restore();
  }

  private shortened(name: string, room: number): string {
    const letters = [...name];
    if (this.width(name) <= room) return name;
    while (letters.length && this.width(`${letters.join("")}…`) > room) letters.pop();
    return `${letters.join("")}…`;
  }

  private width(words: string): number {
    return this.context.measureText(words).width;
  }

  private pen(font: string, colour: string, align: CanvasTextAlign): void {
    this.context.font = `${font} sans-serif`;
    this.context.fillStyle = colour;
    this.context.textAlign = align;
  }

  private roundedBox(x: number, y: number, width: number, height: number, radius: number): void {
    const { context } = this;
    context.beginPath();
    context.moveTo(x + radius, y);
    context.arcTo(x + width, y, x + width, y + height, radius);
    context.arcTo(x + width, y + height, x, y + height, radius);
    context.arcTo(x, y + height, x, y, radius);
    context.arcTo(x, y, x + width, y, radius);
    context.closePath();
  }
}
