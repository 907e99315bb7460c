/** Makes one loop of samples from a score, as `minicade.studio.assets.scores` does. */

/** Times are in samples, but a partial's decay is in e-folds a second. */
interface Sound {
  length: number;
  attack: number;
  release: number;
  partials: [hz: number, level: number, decay: number][];
  plays: [start: number, level: number][];
}

export interface Score {
  rate: number;
  length: number;
  sounds: Sound[];
}

const INAUDIBLE = 1e-6;
// About a millisecond's work, or ten where JavaScript is interpreted, as in WeChat on iOS.
const SAMPLES_A_SLICE = 300_000;

/** It works in slices, so that no touch waits for it. */
export async function synthesise({
  rate,
  length,
  sounds,
}: Score): Promise<Float32Array<ArrayBuffer>> {
  const loop = new Float32Array(length);
  let worked = SAMPLES_A_SLICE;
  for (const sound of sounds) {
    const wave = waveOf(sound, rate);
    worked += wave.length * sound.partials.length;
    for (const [start, level] of sound.plays) {
      if (worked >= SAMPLES_A_SLICE) {
        await new Promise((resolve) => setTimeout(resolve));
        worked = 0;
      }
      mixInto(loop, wave, start, level);
      worked += wave.length;
    }
  }
  return loop;
}

function waveOf({ length, attack, release, partials }: Sound, rate: number): Float32Array {
  const wave = new Float32Array(length);
  for (const [hz, level, decay] of partials) {
    // Each sample of a dying sine wave follows from the two before it, with no call to `sin`.
    const turn = (2 * Math.PI * hz) / rate;
    const kept = Math.exp(-decay / rate);
    const ofLast = 2 * kept * Math.cos(turn);
    const ofEarlier = kept * kept;
    const end = Math.min(length, (rate * Math.log(level / INAUDIBLE)) / decay);
    let earlier = 0;
    let sample = level * kept * Math.sin(turn);
    for (let at = 1; at < end; at++) {
      wave[at] = (wave[at] as number) + sample;
      const next = ofLast * sample - ofEarlier * earlier;
      earlier = sample;
      sample = next;
    }
  }
  for (let at = 0; at < attack; at++) wave[at] = (wave[at] as number) * (at / attack);
  for (let left = 1; left < release; left++) {
    wave[length - left] = (wave[length - left] as number) * (left / release) ** 2;
  }
  return wave;
}

/** What rings past the end is heard at the beginning, so the loop has no seam. */
function mixInto(loop: Float32Array, wave: Float32Array, start: number, level: number): void {
  for (let at = 0, to = start % loop.length; at < wave.length; at++, to++) {
    if (to === loop.length) to = 0;
    loop[to] = (loop[to] as number) + level * (wave[at] as number);
  }
}
