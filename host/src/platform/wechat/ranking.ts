/** The game's side of the friends' ranking. `open-data.ts` does the rest. */
import type { Display } from "../../display";
import { type Look, SHARPNESS } from "../../friends/list";
import type { Request } from "../../protocol";
import type { RequestHandler } from "../platform";
import { agreeToPrivacy, refusal } from "./privacy";

const SCOPE = "scope.WxFriendInteraction";

/** A message may hold only plain values, so it goes as text. */
const post = (request: Request) =>
  wx.getOpenDataContext().postMessage({ json: JSON.stringify(request) });

export function rankingRequests(display: Display): Record<string, RequestHandler> {
  let denied = false;

  async function allowFriends(again: boolean): Promise<void> {
    // WeChat asks only once. After that, only its settings page can allow it, straight from a tap.
    if (denied && again) await wx.openSetting().catch(() => undefined);
    await agreeToPrivacy();
    denied = await wx.authorize({ scope: SCOPE }).then(
      () => false,
      () => true,
    );
    if (denied) throw refusal();
  }

  async function show(request: Request): Promise<void> {
    await allowFriends(Boolean(request.again));
    const { canvas } = wx.getOpenDataContext();
    const [width, height] = request.size as Look["size"];
    canvas.width = width * SHARPNESS;
    canvas.height = height * SHARPNESS;
    display.surfaces.set("friends", canvas as unknown as CanvasImageSource);
    post(request);
  }

  return { submit_score: post, turn_ranking: post, show_ranking: show };
}
