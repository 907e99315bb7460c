/** Plays one `Tone` of a synthesised sound. */
import type { Tone } from "./protocol";

const SILENCE = 0.0001;
const ATTACK_S = 0.005;

export function playTone(
  context: AudioContext,
  output: AudioNode,
  [wave, hz, toHz, ms, delay, volume]: Tone,
  at: number,
  pitch: number,
): void {
  const start = at + delay / 1000;
  const end = start + ms / 1000;
  const oscillator = context.createOscillator();
  const gain = context.createGain();
  oscillator.type = wave;
  oscillator.frequency.setValueAtTime(hz * pitch, start);
  oscillator.frequency.exponentialRampToValueAtTime(toHz * pitch, end);
  gain.gain.setValueAtTime(SILENCE, start);
  gain.gain.linearRampToValueAtTime(volume, start + ATTACK_S);
  gain.gain.exponentialRampToValueAtTime(volume / 50, end);
  oscillator.connect(gain);
  gain.connect(output);
  oscillator.start(start);
  oscillator.stop(end);
}
