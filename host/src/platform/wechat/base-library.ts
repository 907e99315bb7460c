/** What differs between versions of WeChat. */
import { optional } from "../../errors";

/** Whether the base library is this version or a later one. */
export function libraryIsAtLeast(wanted: string): boolean {
  const present = optional(() => wx.getAppBaseInfo().SDKVersion.split(".").map(Number)) ?? [];
  const gaps = wanted.split(".").map((part, at) => (present[at] ?? 0) - Number(part));
  return (gaps.find((gap) => gap !== 0) ?? 0) >= 0;
}

/** The window's size needs base library 2.25.3, and the Python runtime needs iOS 15. */
export function canPlayHere(): boolean {
  return typeof wx.getWindowInfo === "function" && typeof BigInt64Array !== "undefined";
}

/** A failed `wx` call, as the short reason that games expect. */
export function failure(result?: { errMsg?: string }): Error {
  const message = result?.errMsg ?? "failed";
  return new Error(message.includes("cancel") ? "cancelled" : message);
}

/** For calls whose outcome changes nothing. With no callback, a failure would be an error. */
export const ignore = () => undefined;
