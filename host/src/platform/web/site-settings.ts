/** One language, and one set of switches, for the arcade's front page and all of its games. */
import type { Engine } from "../../engine";
import { optional } from "../../errors";
import type { Request } from "../../protocol";

const KEY = "minicade:settings";

export function siteSettings(): unknown {
  return optional(() => JSON.parse(localStorage.getItem(KEY) ?? "null"));
}

export function storeSiteSettings({ settings }: Request): void {
  localStorage.setItem(KEY, JSON.stringify(Object.assign({}, siteSettings(), settings)));
}

export function followSiteSettings(engine: Engine): void {
  const follow = () => engine.send({ type: "site_settings", settings: siteSettings() });
  addEventListener("storage", ({ key }) => key === KEY && follow());
  // A page that Back brings out of the browser's cache has heard no storage events.
  addEventListener("pageshow", ({ persisted }) => persisted && follow());
}
