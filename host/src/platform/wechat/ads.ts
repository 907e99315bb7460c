/** Rewarded videos and interstitials. Each ad object gets its listeners once, here. */
import { optional } from "../../errors";
import { ignore } from "./base-library";

const FIRST_RETRY_MS = 15_000;
const LAST_RETRY_MS = 300_000;

export class RewardedVideo {
  private readonly ad: WechatMinigame.RewardedVideoAd;
  private closed?: (watched: boolean) => void;
  private retry?: ReturnType<typeof setTimeout>;
  private retryMs = FIRST_RETRY_MS;

  constructor(
    adUnitId: string,
    private readonly tellReady: (ready: boolean) => void,
  ) {
    this.ad = wx.createRewardedVideoAd({ adUnitId });
    this.ad.onLoad(() => this.loaded());
    this.ad.onError(() => this.notLoaded());
    // Before base library 2.1.0 there is no result, and a video cannot be closed early.
    this.ad.onClose((result) => this.closed?.(result === undefined || result.isEnded === true));
  }

  load(): void {
    optional(() =>
      this.ad.load().then(
        () => this.loaded(),
        () => this.notLoaded(),
      ),
    );
  }

  /** Gives whether it was watched to the end. */
  async show(): Promise<boolean> {
    const watched = new Promise<boolean>((resolve) => {
      this.closed = resolve;
    });
    try {
      await this.ad.show().catch(() => this.ad.load().then(() => this.ad.show()));
      return await watched;
    } finally {
      this.load();
    }
  }

  private loaded(): void {
    clearTimeout(this.retry);
    this.retry = undefined;
    this.retryMs = FIRST_RETRY_MS;
    this.tellReady(true);
  }

  private notLoaded(): void {
    this.tellReady(false);
    this.retry ??= setTimeout(() => {
      this.retry = undefined;
      this.retryMs = Math.min(2 * this.retryMs, LAST_RETRY_MS);
      this.load();
    }, this.retryMs);
  }
}

export class Interstitial {
  private readonly ad: WechatMinigame.InterstitialAd;
  private closed?: () => void;

  constructor(adUnitId: string) {
    this.ad = wx.createInterstitialAd({ adUnitId });
    this.ad.onError(ignore);
    this.ad.onClose(() => this.closed?.());
  }

  /** It rejects when WeChat refuses. There is no second try, which would land in mid-game. */
  show(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.closed = resolve;
      this.ad.show().catch(reject);
    });
  }
}
