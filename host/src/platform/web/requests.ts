/** What a game can ask of a browser: files, text, sharing and a screen that stays on. */
import type { Request } from "../../protocol";
import { utf16Order } from "../encoding";
import type { RequestHandler } from "../platform";
import { element } from "./element";
import { storeSiteSettings } from "./site-settings";
import { WORDS } from "./words";

export const SHARE_MARK = "#play=";

/** Shows a form over the game. `submit` says whether to close it; dismissing it rejects. */
function showForm(title: string, rows: Node[], labels: string[], submit: () => boolean) {
  return new Promise<void>((resolve, reject) => {
    const dismiss = element("button", { type: "button" }, labels[0] ?? "");
    const footer = element(
      "footer",
      {},
      dismiss,
      element("button", { type: "submit" }, labels[1] ?? ""),
    );
    const form = element("form", {}, element("p", {}, element("b", {}, title)), ...rows, footer);
    const veil = element("div", { className: "veil" }, form);
    form.setAttribute("role", "dialog");
    form.setAttribute("aria-label", title);
    dismiss.onclick = () => {
      veil.remove();
      reject(new Error("cancelled"));
    };
    form.onkeydown = (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      dismiss.click();
    };
    form.onsubmit = (event) => {
      event.preventDefault();
      if (!submit()) return;
      veil.remove();
      resolve();
    };
    document.body.append(veil);
    form.querySelector("input")?.select();
  });
}

async function askText(request: Request): Promise<string> {
  const prompt = String(request.prompt);
  const input = element("input", { value: String(request.value), ariaLabel: prompt });
  await showForm(prompt, [input], [String(request.cancel), String(request.ok)], () => true);
  return input.value;
}

async function share(request: Request, shareUrl: string | null): Promise<void> {
  const title = String(request.title);
  const url = (shareUrl ?? location.href.split("#")[0]) + SHARE_MARK + request.code;
  if ("share" in navigator && location.protocol === "https:" && navigator.maxTouchPoints > 0) {
    try {
      return await navigator.share({ title, url });
    } catch (error) {
      // The player closed the sheet. For any other reason, offer the link.
      if ((error as Error).name === "AbortError") throw new Error("cancelled");
    }
  }
  const link = element("input", { value: url, readOnly: true, name: "link", ariaLabel: title });
  const hint = String(request.hint);
  const code = element("input", { value: String(request.code), readOnly: true, ariaLabel: hint });
  code.onfocus = () => code.select();
  const labels = [String(request.close), String(request.copy)];
  const rows = [link, element("p", {}, hint), code];
  return showForm(title, rows, labels, () => copyFrom(link, String(request.copied)));
}

/** Copies a field's text, says so on the form's button, and leaves the form open. */
function copyFrom(field: HTMLInputElement | HTMLTextAreaElement, copied: string): false {
  field.select();
  // Unlike the clipboard API, this also works over plain HTTP and from a file.
  const button = field.form?.querySelector("[type=submit]");
  if (button && document.execCommand("copy")) button.textContent = copied;
  return false;
}

function offerToCopy(name: string, value: string): Promise<void> {
  const words = WORDS[document.documentElement.lang.startsWith("zh") ? "zh" : "en"];
  const text = element("textarea", { value, readOnly: true, rows: 5, ariaLabel: name });
  const rows = [element("p", {}, words.noDownloads), text];
  return showForm(name, rows, [words.close, words.copy], () => copyFrom(text, words.copied));
}

async function download(request: Request): Promise<void> {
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

export function webRequests(shareUrl: string | null): Record<string, RequestHandler> {
  return {
    ask_text: askText,
    share: (request) => share(request, shareUrl),
    download,
    pick_file: pickFile,
    keep_awake: keepAwake(),
    site_settings: storeSiteSettings,
    open_arcade: () => location.assign("../"),
  };
}
