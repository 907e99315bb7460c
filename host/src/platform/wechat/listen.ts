/** Connects WeChat's touches, life cycle and share cards to the engine. */
import type { Engine } from "../../engine";
import { optional } from "../../errors";
import { Pointers } from "../../input/pointers";
import type { Point } from "../../scene/matrix";
import { ignore } from "./base-library";
import type { Phone } from "./phone";
import { SHARE_FIELD } from "./sharing";

/** Hears of visits from launch onwards, since a card may be tapped while Python is starting. */
export class Visits {
  hidden = false;
  changed: () => void = ignore;
  private latestCode = optional(() => wx.getLaunchOptionsSync().query[SHARE_FIELD]);
  private takenCode?: string;

  constructor() {
    const hide = () => {
      this.hidden = true;
      this.changed();
    };
    const show = ({ query }: WechatMinigame.OnShowListenerResult) => {
      this.hidden = false;
      this.latestCode = query?.[SHARE_FIELD];
      this.changed();
    };
    // A game that heard of leaving but not of returning would stay paused.
    optional(() => {
      wx.onShow(show);
      wx.onHide(hide);
    });
  }

  /** WeChat repeats the last query on every return, which must not restart the shared level. */
  takeCode(): string | undefined {
    const isNew = this.latestCode !== this.takenCode;
    this.takenCode = this.latestCode;
    return isNew ? this.latestCode : undefined;
  }
}

function eachTouch(handle: (id: number, point: Point) => unknown) {
  return ({ changedTouches }: WechatMinigame.OnTouchStartListenerResult) => {
    for (const touch of changedTouches) handle(touch.identifier, [touch.clientX, touch.clientY]);
  };
}

export function listen(engine: Engine, phone: Phone, visits: Visits): void {
  const pointers = new Pointers(engine);
  wx.onTouchStart(eachTouch((id, point) => pointers.down(id, point)));
  wx.onTouchMove(eachTouch((id, point) => pointers.move(id, point)));
  wx.onTouchEnd(eachTouch((id, point) => pointers.up(id, point)));
  optional(() => wx.onTouchCancel(eachTouch((id) => pointers.cancel(id))));
  optional(() => wx.onWheel(({ x, y, deltaY }) => pointers.wheel([x, y], deltaY)));
  const resize = () => {
    phone.measure();
    engine.resize();
  };
  optional(() => wx.onWindowResize(resize));
  optional(() => wx.onAudioInterruptionEnd(() => engine.speaker.restart()));

  visits.changed = () => {
    if (visits.hidden) pointers.cancelAll();
    // In high-performance mode on iOS 17.5 and later, audio cannot resume from the background.
    else engine.speaker.restart();
    engine.setHidden(visits.hidden);
    const code = visits.takeCode();
    if (code) engine.send({ type: "open", code });
  };
  visits.changed();
}
