/** The panel of `minicade play`. It is a bridge script that stands in for every service. */
import type { Engine } from "../../engine";
import type { Bridge } from "../web/bridge";
import { element } from "../web/element";
import type { PageConfig } from "../web/page";
import styles from "./panel.css";
import { simulatedRanking } from "./ranking";
import { WORDS, type Word } from "./words";

const AD_MS = 900;

const config: PageConfig = JSON.parse(document.getElementById("config")?.textContent ?? "");
const on = config.standIn ?? {};
const events = element("ol");
const panel = element("details", { className: "services" }, element("summary", {}, WORDS.title));
const log = (line: string) => events.prepend(element("li", {}, line));

function choice(name: Word, outcomes: Word[]): HTMLSelectElement {
  const options = outcomes.map((value) => element("option", { value }, WORDS[value]));
  const select = element("select", { name }, ...options);
  panel.append(element("label", {}, WORDS[name], select));
  return select;
}

async function showAd(): Promise<void> {
  const cover = element("div", { className: "services-ad" }, WORDS.ad);
  document.body.append(cover);
  await new Promise((resolve) => setTimeout(resolve, AD_MS));
  cover.remove();
}

const bridge: Bridge = {};
if (on.videos) {
  const video = choice("video", ["finishes", "skipped", "fails", "none"]);
  bridge.start = ({ videoReady }) => {
    video.onchange = () => videoReady(video.value !== "none");
    videoReady(true);
  };
  bridge.showVideo = async () => {
    log(`video ${video.value}`);
    if (video.value === "fails") throw new Error("no video");
    await showAd();
    return video.value === "finishes";
  };
}
if (on.interstitials) {
  const interstitial = choice("interstitial", ["shows", "refused"]);
  bridge.showInterstitial = () => {
    log(`interstitial ${interstitial.value}`);
    return interstitial.value === "shows" ? showAd() : Promise.reject(new Error("too soon"));
  };
}
if (on.events) bridge.event = (name, fields) => log(`${name} ${JSON.stringify(fields)}`);
const ranking = on.ranking && choice("ranking", ["friends", "empty", "refused", "failed"]);

bridge.standIn = (engine: Engine) => {
  const update = () => engine.send({ type: "services", updateReady: true });
  const share = () => engine.send({ type: "menu_share" });
  panel.append(
    element("button", { onclick: update }, WORDS.update),
    element("button", { onclick: share }, WORDS.share),
    events,
  );
  document.head.append(element("style", {}, styles));
  document.body.append(panel);
  return ranking ? simulatedRanking(engine.display, () => ranking.value, log) : undefined;
};
// The game's shortcuts must not hear keys that are meant for the panel.
panel.onkeydown = (event) => event.stopPropagation();
Object.assign(window, { minicadeBridge: bridge });
