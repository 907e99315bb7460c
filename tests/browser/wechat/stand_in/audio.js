// WeChat's Web Audio. Sounds that a player would hear are counted.

let stops = 0;

/** As in high-performance mode on iOS, a context that the system has stopped never sounds again. */
function stopAudio() {
  stops++;
}

function createWebAudioContext() {
  const stopsBefore = stops;
  const failing = phone.failing.includes("createWebAudioContext");
  let state = "suspended";
  let loops = [];
  const become = (next) => async () => {
    if (failing) throw new Error("no audio device");
    state = next;
    endLoops(() => state === "closed");
  };
  const parameter = () =>
    strict("AudioParam", {
      setValueAtTime() {},
      linearRampToValueAtTime() {},
      exponentialRampToValueAtTime() {},
    });
  const node = (members) => {
    if (failing) throw new Error("no audio device");
    return strict("AudioNode", { connect() {}, ...members });
  };
  const start = () => {
    if (state === "running" && stops === stopsBefore) phone.sounds++;
  };
  const source = (members) => node({ start, stop() {}, ...members });
  // Music is not counted. `phone.loops` lists the length of each loop that is playing.
  const endLoops = (ended) => {
    loops = loops.filter((loop) => !ended(loop));
    phone.loops = state === "running" ? loops.map((loop) => loop.seconds) : [];
  };
  const createBufferSource = () => {
    const made = source({
      loop: false,
      loopStart: 0,
      loopEnd: 0,
      playbackRate: strict("AudioParam", { value: 1 }),
      start() {
        if (made.playbackRate.value > 2) fault("a playback rate may be at most 2");
        if (!made.loop) return start();
        loops.push({ made, seconds: made.loopEnd - made.loopStart || made.buffer.duration });
        endLoops(() => false);
      },
      stop: () => endLoops((loop) => loop.made === made),
    });
    return made;
  };
  return strict("WebAudioContext", {
    get state() {
      if (state === "closed") throw fault("the state of a closed context may not be read");
      return state;
    },
    currentTime: 0,
    destination: {},
    resume: become("running"),
    suspend: become("suspended"),
    close: become("closed"),
    createGain: () => node({ gain: parameter() }),
    createOscillator: () => source({ frequency: parameter() }),
    createBuffer: (channels, length, rate) =>
      strict("AudioBuffer", {
        duration: length / rate,
        copyToChannel() {},
      }),
    createBufferSource,
    decodeAudioData(bytes, done, failed) {
      const [first, second] = new Uint8Array(bytes);
      if (first !== 0x49 && !(first === 0xff && second >= 0xe0)) fault("a sound is not an MP3");
      setTimeout(() => (failing ? failed("no audio device") : done({ duration: 1 })));
    },
  });
}
