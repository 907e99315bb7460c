/** What the host itself says, in WeChat's own dialogs. */

const ENGLISH = {
  ok: "OK",
  error: "Something went wrong",
  tooOld: "Please update WeChat and your phone's system to play this game.",
  copied: "Copied",
  pasteIt: (name: string) => `${name} is on the clipboard. Paste it into a chat or a note to keep.`,
  notCopied: "The text could not be copied to the clipboard.",
  notAgreed: "This needs your agreement to the privacy guide. You can play on without it.",
  fromClipboard: "Paste from the clipboard",
  fromChat: "Choose a file from a chat",
};

export type Words = typeof ENGLISH;

const CHINESE: Words = {
  ok: "确定",
  error: "出错了",
  tooOld: "请先更新微信和手机系统，再打开这个游戏。",
  copied: "已复制",
  pasteIt: (name) => `${name} 的内容已复制到剪贴板，粘贴到聊天或笔记里即可保存。`,
  notCopied: "无法把内容复制到剪贴板。",
  notAgreed: "这个功能需要你同意隐私保护指引。不同意也可以继续游戏。",
  fromClipboard: "从剪贴板粘贴",
  fromChat: "从聊天记录选择文件",
};

export const WORDS = { en: ENGLISH, zh: CHINESE };
