/** The device's position and compass. docs/shell.md lists its requests. */
import type { RequestHandler } from "../../platform/platform";
import { registerFeature } from "../../platform/web/feature";
import { watchCompass } from "./compass";

// Some browsers fall silent while the device lies still, or after the page was hidden.
const SILENCE_MS = 8000;

type Update = (value: unknown) => void;

/** Some browsers report a signal that is lost in mid-watch as a denial. */
async function isAllowed(): Promise<boolean> {
  const status = await navigator.permissions?.query({ name: "geolocation" }).catch(() => undefined);
  return status?.state === "granted";
}

function watchPosition(update: Update, denied: () => void): () => void {
  let watch: number | undefined;
  let timer: number | undefined;
  let hadFix = false;
  const stop = () => {
    if (watch !== undefined) navigator.geolocation.clearWatch(watch);
    clearTimeout(timer);
  };
  const restartLater = () => {
    clearTimeout(timer);
    timer = setTimeout(start, SILENCE_MS);
  };
  const start = () => {
    stop();
    watch = navigator.geolocation.watchPosition(
      ({ coords: { latitude, longitude, accuracy } }) => {
        hadFix = true;
        restartLater();
        update({ lat: latitude, lon: longitude, accuracy, uptime: performance.now() });
      },
      async (error) => {
        if (error.code === error.PERMISSION_DENIED && !(hadFix && (await isAllowed())))
          return denied();
        restartLater();
        update({ unavailable: true });
      },
      { enableHighAccuracy: true, maximumAge: 0 },
    );
  };
  start();
  return stop;
}

registerFeature(() => {
  let stop = () => {};
  const watch: RequestHandler = (_request, update) =>
    new Promise<void>((resolve, reject) => {
      stop();
      if (!isSecureContext) throw new Error("insecure");
      if (!navigator.geolocation) throw new Error("unsupported");
      const stopCompass = watchCompass((heading) => update({ heading }));
      const stopPosition = watchPosition(update, () => {
        reject(new Error("denied"));
        stop();
      });
      stop = () => {
        stopCompass();
        stopPosition();
        resolve();
      };
    });
  return { requests: { watch_location: watch, stop_location: () => stop() } };
});
