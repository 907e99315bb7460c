/** Connects the services that the project turns on. One that WeChat lacks stays off. */
import type { Engine } from "../../engine";
import { optional } from "../../errors";
import type { Launch, ServiceNews } from "../../protocol";
import type { RequestHandler } from "../platform";
import { Interstitial, RewardedVideo } from "./ads";
import type { WeChatServices } from "./project";
import { rankingRequests } from "./ranking";
import { shareRequest } from "./sharing";

/** Call it just before the game boots. News waits a turn, so the game hears all of it. */
export function connectServices(
  engine: Engine,
  requests: Record<string, RequestHandler>,
  { rewardedAd, interstitialAd, ranking, events }: WeChatServices,
): Launch["services"] {
  const tell = (news: ServiceNews) => setTimeout(() => engine.send({ type: "services", ...news }));
  const video = rewardedAd
    ? optional(() => new RewardedVideo(rewardedAd, (videoReady) => tell({ videoReady })))
    : undefined;
  const interstitial = interstitialAd
    ? optional(() => new Interstitial(interstitialAd))
    : undefined;
  video?.load();
  optional(() => wx.getUpdateManager().onUpdateReady(() => tell({ updateReady: true })));
  Object.assign(requests, ranking ? rankingRequests(engine.display) : {}, {
    share: shareRequest(engine),
    // An ad takes the sound from the game, as a phone call does.
    show_video: () => video?.show().finally(() => engine.speaker.restart()),
    show_interstitial: () => interstitial?.show().then(() => engine.speaker.restart()),
    report_event: ({ name, fields }) => wx.reportEvent(String(name), fields as object),
    apply_update: () => wx.getUpdateManager().applyUpdate(),
  } satisfies Record<string, RequestHandler>);
  return { videos: Boolean(video), interstitials: Boolean(interstitial), ranking, events };
}
