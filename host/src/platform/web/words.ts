/** What the host itself says on a page. */

const ENGLISH = {
  close: "Close",
  copy: "Copy",
  copied: "Copied",
  retry: "Retry",
  notLoaded: "The game could not be loaded. Check your connection, and try again.",
  noDownloads: "WeChat cannot download files. Copy this text, and paste it into a chat or a note.",
};

const CHINESE: typeof ENGLISH = {
  close: "关闭",
  copy: "复制",
  copied: "已复制",
  retry: "重试",
  notLoaded: "游戏没能加载出来。请检查网络后重试。",
  noDownloads: "微信内无法下载文件。请复制下面的内容，粘贴到聊天或笔记里保存。",
};

export const WORDS = { en: ENGLISH, zh: CHINESE };
