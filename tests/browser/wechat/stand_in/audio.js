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
  const become = (next) => async () => {
    if (failing) throw new Error("no audio device");
    state = next;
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
    createBufferSource: () => source({}),
    decodeAudioData(bytes, done, failed) {
      const [first, second] = new Uint8Array(bytes);
      if (first !== 0x49 && !(first === 0xff && second >= 0xe0)) fault("a sound is not an MP3");
      setTimeout(() => (failing ? failed("no audio device") : done({})));
    },
  });
}
