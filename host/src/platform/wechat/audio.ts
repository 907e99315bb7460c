/** WeChat's Web Audio, as far as `Speaker` uses it. */
import { ignore } from "./base-library";

const SOURCES_KEPT = 64;

export function createAudio(): AudioContext {
  const context = wx.createWebAudioContext();
  // Unlike a browser, WeChat does not promise to keep a playing node that nothing refers to.
  const recent: unknown[] = [];
  const kept = <Source>(source: Source): Source => {
    if (recent.push(source) > SOURCES_KEPT) recent.shift();
    return source;
  };
  const audio = {
    get state() {
      return context.state;
    },
    get currentTime() {
      return context.currentTime;
    },
    destination: context.destination,
    resume: () => context.resume(),
    suspend: () => context.suspend(),
    close: () => context.close(),
    createGain: () => kept(context.createGain()),
    createOscillator: () => kept(context.createOscillator()),
    createBufferSource: () => kept(context.createBufferSource()),
    createBuffer: (channels: number, length: number, rate: number) =>
      context.createBuffer(channels, length, rate),
    decodeAudioData: (bytes: ArrayBuffer, done: (buffer: unknown) => void) =>
      context.decodeAudioData(bytes, done, ignore),
  };
  return audio as unknown as AudioContext;
}
