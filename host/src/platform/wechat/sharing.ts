/** Share cards: from a button of the game's, and from the menu's Share and Moments. */
import { release } from "../../draw/bitmaps";
import type { Engine } from "../../engine";
import { optional } from "../../errors";
import type { Change, Request } from "../../protocol";
import type { RequestHandler } from "../platform";
import { ignore } from "./base-library";

export const SHARE_FIELD = "play";

interface Card {
  title: string;
  query: string;
  imageUrl?: string;
}

export function shareRequest(engine: Engine): RequestHandler {
  let forMenu: Card[] | undefined;

  function pictureFile(picture: unknown): string {
    const canvas = engine.display.shareCard(picture as Change[]);
    try {
      return (canvas as unknown as WechatMinigame.Canvas).toTempFilePathSync({ fileType: "png" });
    } finally {
      release(canvas);
    }
  }

  function cardOf({ title, code, picture }: Request): Card {
    // With no query, Moments would pass on the one that this visit began with.
    const query = code ? `${SHARE_FIELD}=${code}` : "from=menu";
    return { title: String(title), query, imageUrl: optional(() => pictureFile(picture)) };
  }

  /** The menu wants its card at once, and the game answers within the step. */
  function menuCard(): Card {
    forMenu = [];
    engine.send({ type: "menu_share" });
    const [card = { title: "", query: "" }] = forMenu;
    forMenu = undefined;
    return card;
  }

  const menus = ["shareAppMessage", "shareTimeline"];
  optional(() => wx.showShareMenu({ menus, fail: ignore }));
  optional(() => wx.onShareAppMessage(menuCard));
  optional(() => wx.onShareTimeline(menuCard));
  return (request) => {
    if (forMenu) forMenu.push(cardOf(request));
    else wx.shareAppMessage(cardOf(request));
  };
}
