// WeChat's ads and updates, with the failures that it documents.

const NO_FILL = { errCode: 1004, errMsg: "no advertisement" };
const later = (act) => new Promise((resolve) => setTimeout(resolve)).then(act);

/** An object whose `onNAME` listeners pile up, as WeChat's do. */
function emitter(name, events, members) {
  const heard = Object.fromEntries(events.map((event) => [event, []]));
  for (const event of events) members[`on${event}`] = (hear) => void heard[event].push(hear);
  return { api: strict(name, members), emit: (event, result) => heard[event].map((hear) => hear(result)) };
}

let video;
let interstitial;

/** There is one for the whole game. It loads when it is made, and again after each showing. */
function createRewardedVideoAd({ adUnitId }) {
  note("createRewardedVideoAd", { adUnitId });
  if (video) return video.api;
  const load = () =>
    later(() => {
      video.loaded = phone.adFill;
      video.emit(video.loaded ? "Load" : "Error", video.loaded ? undefined : NO_FILL);
      if (!video.loaded) throw NO_FILL;
    });
  const show = () =>
    later(() => {
      note("showVideo", {});
      if (phone.videoFailures-- > 0) video.loaded = false;
      if (!video.loaded || phone.adShowing) throw { errMsg: "show:fail no advertisement data" };
      phone.adShowing = "video";
      video.loaded = false;
      stopAudio();
    });
  video = emitter("RewardedVideoAd", ["Load", "Error", "Close"], { load, show });
  video.loadNext = () => void load().catch(() => {});
  video.loadNext();
  return video.api;
}

function createInterstitialAd({ adUnitId }) {
  note("createInterstitialAd", { adUnitId });
  const show = () =>
    later(() => {
      note("showInterstitial", {});
      const errCode = phone.adShowing ? 2003 : phone.adFill ? phone.frequencyLimit : 1004;
      if (errCode) throw { errCode, errMsg: "show:fail" };
      phone.adShowing = "interstitial";
    });
  interstitial = emitter("InterstitialAd", ["Load", "Error", "Close"], { show });
  return interstitial.api;
}

/** The player closes the ad. An old base library gives a video no result. */
function closeAd(result) {
  const ad = phone.adShowing === "interstitial" ? interstitial : video;
  phone.adShowing = null;
  ad.emit("Close", result ?? undefined);
  ad.loadNext?.();
}

const updates = emitter("UpdateManager", ["UpdateReady"], {
  applyUpdate: () => void note("applyUpdate", {}),
});
