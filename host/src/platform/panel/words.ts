/** What the panel of `minicade play` says. */

const ENGLISH = {
  title: "Services",
  video: "A video",
  finishes: "finishes",
  skipped: "is skipped",
  fails: "fails",
  none: "is not loaded",
  interstitial: "An interstitial",
  shows: "shows",
  refused: "is refused",
  ranking: "The ranking",
  friends: "has friends",
  empty: "is empty",
  failed: "fails",
  update: "Offer an update",
  share: "Menu’s Share",
  ad: "An ad would play here",
  friend: "Simulated friend",
  you: "You",
};

const CHINESE: typeof ENGLISH = {
  title: "平台服务",
  video: "激励视频",
  finishes: "看完",
  skipped: "中途关闭",
  fails: "播放失败",
  none: "没有加载",
  interstitial: "插屏广告",
  shows: "显示",
  refused: "被拒绝",
  ranking: "好友排行",
  friends: "有好友",
  empty: "为空",
  failed: "加载失败",
  update: "提示更新",
  share: "从菜单分享",
  ad: "这里会播放广告",
  friend: "模拟好友",
  you: "我",
};

export const WORDS = navigator.language.startsWith("zh") ? CHINESE : ENGLISH;
export type Word = keyof typeof ENGLISH;
