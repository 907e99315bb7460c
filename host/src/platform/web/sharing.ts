/** Sharing from a page: the phone's share sheet, or else a form with the picture and the link. */
import type { Display } from "../../display";
import { optional } from "../../errors";
import type { Change, Request } from "../../protocol";
import { element } from "./element";
import { copyFrom, showForm } from "./forms";
import { SHARE_MARK } from "./requests";

const FILE_NAME = "share.png";

/** It is made without waiting, because a share sheet opens only straight from a tap. */
function fileOf(picture: string): File {
  const bytes = Uint8Array.from(atob(picture.split(",")[1] ?? ""), (each) => each.charCodeAt(0));
  return new File([bytes], FILE_NAME, { type: "image/png" });
}

function sheetData(title: string, url: string, picture?: string): ShareData {
  // Many apps drop `url` when there is a file, so the link goes in the text.
  const pictured = picture && { title, text: `${title} ${url}`, files: [fileOf(picture)] };
  return pictured && navigator.canShare?.(pictured) ? pictured : { title, url };
}

function pictureRows(picture: string, title: string, save: string): Node[] {
  const link = element("a", { href: picture, download: FILE_NAME }, save);
  return [element("figure", {}, element("img", { src: picture, alt: title }), link)];
}

export async function share(request: Request, display: Display, shareUrl: string | null) {
  const title = String(request.title);
  const url = (shareUrl ?? location.href.split("#")[0]) + (request.code ? SHARE_MARK : "");
  const address = url + request.code;
  const picture = optional(() => display.shareCard(request.picture as Change[]).toDataURL());
  if ("share" in navigator && location.protocol === "https:" && navigator.maxTouchPoints > 0) {
    try {
      return await navigator.share(sheetData(title, address, picture));
    } catch (error) {
      // The player closed the sheet. For any other reason, offer the link.
      if ((error as Error).name === "AbortError") throw new Error("cancelled");
    }
  }
  const link = element("input", { value: address, readOnly: true, name: "link", ariaLabel: title });
  const hint = String(request.hint);
  const code = element("input", { value: String(request.code), readOnly: true, ariaLabel: hint });
  code.onfocus = () => code.select();
  const rows = [
    ...(picture ? pictureRows(picture, title, String(request.save)) : []),
    link,
    ...(request.code ? [element("p", {}, hint), code] : []),
  ];
  const labels = [String(request.close), String(request.copy)];
  return showForm(title, rows, labels, () => copyFrom(link, String(request.copied)));
}
