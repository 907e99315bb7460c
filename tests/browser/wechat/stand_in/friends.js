// Privacy, and the open data context, which has a `wx` of its own.

const SCOPE = "scope.WxFriendInteraction";
let openData;

function requirePrivacy() {
  phone.privacyAgreed ||= phone.agreesToPrivacy;
  if (!phone.privacyAgreed) throw new Error("privacy permission is not authorized");
}

/** WeChat asks only once. */
function authorize({ scope }) {
  if (scope !== SCOPE) throw fault(`${scope} is not needed`);
  requirePrivacy();
  phone.friendScope ??= phone.allowsFriends;
  if (!phone.friendScope) throw new Error("auth deny");
}

function openSetting() {
  phone.friendScope = phone.allowsFriends;
  return { authSetting: { [SCOPE]: phone.friendScope } };
}

function openDataWx(shared, onMessage) {
  const listed = (values, keyList) =>
    keyList.filter((key) => key in values).map((key) => ({ key, value: values[key] }));
  return strict("the open data context's wx", {
    onMessage,
    createImage,
    getSharedCanvas: () => shared,
    getUserCloudStorage: asynchronous("getUserCloudStorage", ({ keyList }) => ({
      KVDataList: listed(phone.cloud, keyList),
    })),
    setUserCloudStorage: asynchronous("setUserCloudStorage", ({ KVDataList }) => {
      for (const { key, value } of KVDataList) {
        if (typeof value !== "string" || bytesOf(key + value) > 1024) throw fault("a bad value");
        phone.cloud[key] = value;
      }
    }),
    getFriendCloudStorage: asynchronous("getFriendCloudStorage", ({ keyList }) => {
      if (!phone.friendScope) throw new Error("auth deny");
      const data = Object.entries({ ...phone.friends, Me: phone.cloud }).map(([name, values]) => ({
        nickname: name,
        openid: name,
        avatarUrl: `https://avatar.invalid/${name}`,
        KVDataList: listed(values, keyList),
      }));
      return { data };
    }),
  });
}

function getOpenDataContext() {
  if (openData) return openData;
  if (!gameConfig.openDataContext) throw fault("game.json names no open data context");
  const real = engine.createCanvas();
  const hearers = [];
  const context = wrapContext(real.getContext("2d"));
  const shared = strict("sharedCanvas", { getContext: () => context });
  runModule(`${gameConfig.openDataContext}/index.js`, openDataWx(shared, (hear) => hearers.push(hear)));
  // The game can size this canvas and show it, but never draw on it or read it.
  const canvas = Object.assign(wrapCanvas(real), { getContext: undefined, toTempFilePathSync: undefined });
  const postMessage = (message) => {
    if (Object.values(message).some((value) => Object(value) === value)) throw fault("not plain");
    later(() => hearers.map((hear) => hear(message)));
  };
  openData = strict("OpenDataContext", { canvas, postMessage });
  return openData;
}
