/** A ranking of simulated friends, drawn as WeChat's open data context draws the real one. */
import type { Display } from "../../display";
import { FriendList, type Look, SHARPNESS } from "../../friends/list";
import type { Friend } from "../../friends/scores";
import type { RequestHandler } from "../platform";
import { element } from "../web/element";
import { WORDS } from "./words";

function simulated({ best, day }: Look): Friend[] {
  const own = best?.day === day ? [{ name: WORDS.you, score: best.score, isPlayer: true }] : [];
  const others = [2, 5, 9, 14, 20, 27, 35, 44].map((score, at) => ({
    name: `${WORDS.friend} ${at + 1}`,
    score,
    isPlayer: false,
  }));
  return [...own, ...others];
}

export function simulatedRanking(
  display: Display,
  outcome: () => string,
  log: (line: string) => void,
): Record<string, RequestHandler> {
  let list: FriendList | undefined;
  return {
    submit_score: ({ key, best }) => log(`score ${key} ${JSON.stringify(best)}`),
    turn_ranking: ({ pages }) => {
      list?.turn(Number(pages));
      display.repaintAll();
    },
    show_ranking: (request) => {
      if (outcome() === "refused") throw new Error("refused");
      const look = request as unknown as Look;
      const [width, height] = look.size.map((side) => side * SHARPNESS);
      const canvas = element("canvas", { width, height });
      list = new FriendList(canvas.getContext("2d") as CanvasRenderingContext2D, look);
      list.show(outcome() === "friends" ? simulated(look) : outcome() === "empty" ? [] : "failed");
      display.surfaces.set("friends", canvas);
    },
  };
}
