/** The publisher's own script, behind the interface in docs/services.md. */
import type { Engine } from "../../engine";
import type { Launch } from "../../protocol";
import type { RequestHandler } from "../platform";
import { element } from "./element";

export interface Bridge {
  start?(game: { videoReady(ready: boolean): void }): unknown;
  showVideo?(): unknown;
  showInterstitial?(): unknown;
  event?(name: string, fields: unknown): unknown;
  /** Only the panel of `minicade play` has this. It gives the ranking's requests, if that is on. */
  standIn?(engine: Engine): Record<string, RequestHandler> | undefined;
}

/** An error of the script's goes to the console, and the request simply fails. */
async function guarded(call: () => unknown): Promise<unknown> {
  try {
    return await call();
  } catch (error) {
    console.warn("minicadeBridge:", error);
    throw error;
  }
}

/** Runs the script, and gives the services that it offers. Call it just before the game boots. */
export function connectBridge(
  engine: Engine,
  requests: Record<string, RequestHandler>,
  script: string | null,
): Launch["services"] {
  if (script === null) return {};
  // A script element keeps even a syntax error to itself.
  document.head.append(element("script", {}, script));
  const bridge: Bridge = (window as { minicadeBridge?: Bridge }).minicadeBridge ?? {};
  let loaded = false;
  const tell = () => setTimeout(() => engine.send({ type: "services", videoReady: loaded }));
  const videoReady = (ready: boolean) => {
    loaded = Boolean(ready);
    tell();
  };
  const ranking = bridge.standIn?.(engine);
  Object.assign(requests, ranking, {
    show_video: async () => (await guarded(() => bridge.showVideo?.()).finally(tell)) === true,
    show_interstitial: async () => void (await guarded(() => bridge.showInterstitial?.())),
    report_event: async ({ name, fields }) =>
      void (await guarded(() => bridge.event?.(String(name), fields))),
    apply_update: () => location.reload(),
  } satisfies Record<string, RequestHandler>);
  guarded(() => bridge.start?.({ videoReady })).catch(() => undefined);
  return {
    script: true,
    videos: Boolean(bridge.showVideo),
    interstitials: Boolean(bridge.showInterstitial),
    events: Boolean(bridge.event),
    ranking: Boolean(ranking),
  };
}
