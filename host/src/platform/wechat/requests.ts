/** What a game can ask of WeChat: text, files and a screen that stays on. */
import { optional } from "../../errors";
import type { Request } from "../../protocol";
import { utf16Order } from "../encoding";
import type { RequestHandler } from "../platform";
import { failure, ignore } from "./base-library";
import { readFile } from "./packages";
import { agreeToPrivacy } from "./privacy";
import type { Words } from "./words";

const LONGEST_BUTTON = 4;

interface PickedFile {
  name: string;
  text: string;
}

export async function tell(title: string, content: string, words: Words): Promise<void> {
  const dialog = { title, content, showCancel: false, confirmText: words.ok };
  await optional(() => wx.showModal(dialog).catch(ignore));
}

/** WeChat refuses a longer label, and has its own for a button with none. */
function button(option: "confirmText" | "cancelText", label: unknown) {
  return String(label).length <= LONGEST_BUTTON ? { [option]: String(label) } : {};
}

async function askText({ prompt, value, ok, cancel }: Request): Promise<string> {
  const { confirm, content } = await wx.showModal({
    title: String(prompt),
    content: String(value),
    editable: true,
    ...button("confirmText", ok),
    ...button("cancelText", cancel),
  });
  if (!confirm) throw new Error("cancelled");
  return content ?? "";
}

/** After a refusal the player is told why nothing happens, and the game hears of a cancelling. */
async function mayUsePrivateData(words: Words): Promise<void> {
  try {
    await agreeToPrivacy();
  } catch {
    await tell("", words.notAgreed, words);
    throw new Error("cancelled");
  }
}

/** A mini-game cannot hand a file to the player, so its text goes to the clipboard. */
async function download({ name, text }: Request, words: Words): Promise<void> {
  await mayUsePrivateData(words);
  try {
    await wx.setClipboardData({ data: String(text) });
  } catch (error) {
    await tell(words.error, words.notCopied, words);
    throw error;
  }
  await tell(words.copied, words.pasteIt(String(name)), words);
}

async function pickFile({ limit }: Request, words: Words): Promise<PickedFile> {
  await mayUsePrivateData(words);
  const itemList = [words.fromClipboard, words.fromChat];
  const { tapIndex } = await wx.showActionSheet({ itemList });
  return tapIndex === 0 ? paste(Number(limit)) : chooseFromChat(Number(limit));
}

async function paste(limit: number): Promise<PickedFile> {
  const { data } = await wx.getClipboardData();
  if (data.length > limit) throw new Error("too-large");
  return { name: "clipboard.txt", text: data };
}

async function chooseFromChat(limit: number): Promise<PickedFile> {
  const [file] = (await wx.chooseMessageFile({ count: 1, type: "file" })).tempFiles;
  if (!file) throw new Error("cancelled");
  if (file.size > limit) throw new Error("too-large");
  return { name: file.name, text: decodeText(await readFile(file.path)).replace(/^\ufeff/, "") };
}

function decodeText(data: ArrayBuffer): string {
  const bytes = new Uint8Array(data);
  const order = utf16Order(bytes);
  if (order === "le") return wx.decode({ data, format: "utf16le" });
  if (order === "be") {
    const swapped = bytes.map((_, at) => bytes[at ^ 1] ?? 0);
    return wx.decode({ data: swapped.buffer, format: "utf16le" });
  }
  const text = wx.decode({ data, format: "utf8" });
  return text.includes("\ufffd") ? wx.decode({ data, format: "gbk" }) : text;
}

/** `wx` calls reject with a plain object, and the engine wants an Error. */
function withReason(handler: (request: Request) => unknown): RequestHandler {
  return async (request) => {
    try {
      return await handler(request);
    } catch (error) {
      throw error instanceof Error ? error : failure(error as WechatMinigame.GeneralCallbackResult);
    }
  };
}

export function wechatRequests(words: () => Words): Record<string, RequestHandler> {
  return {
    ask_text: withReason(askText),
    download: withReason((request) => download(request, words())),
    pick_file: withReason((request) => pickFile(request, words())),
    keep_awake: withReason(async ({ awake }) => {
      await wx.setKeepScreenOn({ keepScreenOn: Boolean(awake) });
    }),
  };
}
