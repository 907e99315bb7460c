/** What a game can ask of a browser: files, text and a screen that stays on. */
import type { Request } from "../../protocol";
import { utf16Order } from "../encoding";
import type { RequestHandler } from "../platform";
import { element } from "./element";
import { copyFrom, showForm } from "./forms";
import { storeSiteSettings } from "./site-settings";
import { WORDS } from "./words";

export const SHARE_MARK = "#play=";

async function askText(request: Request): Promise<string> {
  const prompt = String(request.prompt);
  const input = element("input", { value: String(request.value), ariaLabel: prompt });
  await showForm(prompt, [input], [String(request.cancel), String(request.ok)], () => true);
  return input.value;
}

function offerToCopy(name: string, value: string): Promise<void> {
  const words = WORDS[document.documentElement.lang.startsWith("zh") ? "zh" : "en"];
  const text = element("textarea", { value, readOnly: true, rows: 5, ariaLabel: name });
  const rows = [element("p", {}, words.noDownloads), text];
  return showForm(name, rows, [words.close, words.copy], () => copyFrom(text, words.copied));
}

async function download(request: Request): Promise<void> {
  // The Studio, whose frame the game may be in, saves an editor's level into the project.
  const offer = new CustomEvent("minicade-download", { detail: request, cancelable: true });
  if (!dispatchEvent(offer)) return;
  // In WeChat's own browser a download does nothing.
  if (/MicroMessenger/i.test(navigator.userAgent)) {
    return offerToCopy(String(request.name), String(request.text));
  }
  const href = URL.createObjectURL(new Blob([String(request.text)]));
  element("a", { href, download: String(request.name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function pickFile(request: Request): Promise<{ name: string; text: string }> {
  // iOS loses the choice made through an input that is not in the page.
  const input = element("input", { type: "file", className: "picker", hidden: true });
  document.querySelector(".picker")?.remove();
  document.body.append(input);
  await new Promise((resolve) => {
    input.addEventListener("change", resolve);
    input.addEventListener("cancel", resolve);
    input.click();
  });
  input.remove();
  const file = input.files?.[0];
  if (!file) throw new Error("cancelled");
  if (file.size > Number(request.limit)) throw new Error("too-large");
  return { name: file.name, text: decodeText(new Uint8Array(await file.arrayBuffer())) };
}

function decodeText(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(`utf-16${order}`).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("gb18030").decode(bytes);
  }
}

function keepAwake(): RequestHandler {
  let wanted = false;
  let lock: WakeLockSentinel | undefined;
  const apply = async () => {
    await lock?.release();
    lock = wanted && !document.hidden ? await navigator.wakeLock.request("screen") : undefined;
  };
  // A browser drops the lock whenever the page is hidden.
  document.addEventListener("visibilitychange", () => apply().catch(() => undefined));
  return (request) => {
    wanted = Boolean(request.awake);
    return apply();
  };
}

export function webRequests(): Record<string, RequestHandler> {
  return {
    ask_text: askText,
    download,
    pick_file: pickFile,
    keep_awake: keepAwake(),
    site_settings: storeSiteSettings,
    open_arcade: () => location.assign("../"),
  };
}
