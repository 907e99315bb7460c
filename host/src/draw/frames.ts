/** Which frame of an animation a picture shows at a moment. */
import { type AssetIndex, byName, type PictureEntry } from "../assets";
import type { Props } from "../protocol";

interface Showing {
  file?: string;
  start: number;
  /** The props with their `frame`, kept so that a frame is painted only once. */
  from?: Props;
  props?: Props;
}

export class Frames {
  private entries = new Map<string, PictureEntry>();
  private readonly showing = new WeakMap<object, Showing>();

  useIndex({ pictures }: AssetIndex): void {
    this.entries = byName(pictures);
  }

  /** An animation starts when its node first shows it. `playing` says that more frames follow. */
  at(node: object, props: Props, now: number, reducedMotion: boolean) {
    const entry = this.entries.get(props.file ?? "");
    if (!entry || entry.files.length < 2) return { props, playing: false };
    let showing = this.showing.get(node);
    if (!showing || showing.file !== props.file) {
      showing = { file: props.file, start: now };
      this.showing.set(node, showing);
    }
    const repeat = props.repeat ?? entry.repeat;
    const fps = Math.max(0, props.fps ?? entry.fps ?? 0);
    const last = entry.files.length - 1;
    const passed = Math.floor(((now - showing.start) * fps) / 1000);
    const moving = repeat ? passed % (last + 1) : Math.min(passed, last);
    const frame = reducedMotion ? (repeat ? 0 : last) : moving;
    if (showing.from !== props || showing.props?.frame !== frame) {
      showing.from = props;
      showing.props = { ...props, frame };
    }
    const playing = !reducedMotion && fps > 0 && (repeat || frame < last);
    return { props: showing.props, playing };
  }
}
