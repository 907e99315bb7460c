/** The open data context: the only code that WeChat shows friends' data. It can answer nothing. */
/// <reference types="minigame-api-typings" />
import { FriendList, type Look } from "../../friends/list";
import {
  type Friend,
  isBetter,
  readValue,
  type Submission,
  storedValue,
} from "../../friends/scores";

export type Message =
  | ({ kind: "submit_score" } & Submission)
  | ({ kind: "show_ranking" } & Look)
  | { kind: "turn_ranking"; pages: number };

type Stored = { KVDataList: WechatMinigame.KVData[] };

const valueAt = ({ KVDataList }: Stored, wanted: string) =>
  KVDataList.find(({ key }) => key === wanted)?.value;

let list: FriendList | undefined;
// One at a time, or two scores could both be compared with the same stored one.
let submitted: Promise<string | undefined> = Promise.resolve(undefined);

/** Gives the player's stored value. It writes nothing unless it could read what is there. */
async function keepBest({ key, lowestWins, best }: Submission): Promise<string | undefined> {
  const own = await new Promise<Stored>((success, fail) =>
    wx.getUserCloudStorage({ keyList: [key], success, fail }),
  );
  const stored = valueAt(own, key);
  if (!best || !isBetter(best, readValue(stored), lowestWins)) return stored;
  const value = storedValue(best, Date.now());
  await new Promise((success, fail) =>
    wx.setUserCloudStorage({ KVDataList: [{ key, value }], success, fail }),
  );
  return value;
}

function submit(submission: Submission): Promise<string | undefined> {
  submitted = submitted.then(() => keepBest(submission)).catch(() => undefined);
  return submitted;
}

function loadAvatar(friend: Friend, address: string): void {
  const image = wx.createImage();
  image.onload = () => {
    friend.avatar = image as unknown as CanvasImageSource;
    list?.draw();
  };
  image.onerror = () => undefined;
  image.src = address;
}

async function friendsIn(look: Look): Promise<Friend[]> {
  // This also makes up for a score that could not be sent at the time.
  const own = await submit(look);
  const { data } = await new Promise<{ data: WechatMinigame.UserGameData[] }>((success, fail) =>
    wx.getFriendCloudStorage({ keyList: [look.key], success, fail }),
  );
  const friends: Friend[] = [];
  for (const user of data) {
    const value = valueAt(user, look.key);
    const found = readValue(value);
    if (found?.day !== look.day) continue;
    // A value holds its millisecond, so only the player's own is the same text.
    const friend = { name: user.nickname, score: found.score, isPlayer: value === own };
    if (user.avatarUrl) loadAvatar(friend, user.avatarUrl);
    friends.push(friend);
  }
  return friends;
}

async function show(look: Look): Promise<void> {
  const context = wx.getSharedCanvas().getContext("2d") as unknown as CanvasRenderingContext2D;
  const mine = new FriendList(context, look);
  list = mine;
  mine.show("loading");
  const found = await friendsIn(look).catch((error) =>
    /auth/.test(error?.errMsg) ? "refused" : "failed",
  );
  if (list === mine) mine.show(found);
}

wx.onMessage((sent: unknown) => {
  const message: Message = JSON.parse((sent as { json?: string }).json ?? "{}");
  if (message.kind === "submit_score") void submit(message);
  else if (message.kind === "show_ranking") show(message).catch(() => undefined);
  else if (message.kind === "turn_ranking") list?.turn(message.pages);
});
