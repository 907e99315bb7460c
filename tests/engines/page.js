// Runs before the game. It keeps the page's errors, and lets a test stop the game's clock.
window.errors = [];
addEventListener("error", ({ message }) => errors.push(message));
addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));

window.clock = {
  real: performance.now.bind(performance),
  passed: 0,
  runningSince: null,
  now: () => clock.passed + (clock.runningSince === null ? 0 : clock.real() - clock.runningSince),
  run() {
    clock.runningSince ??= clock.real();
  },
  stop() {
    clock.passed = clock.now();
    clock.runningSince = null;
  },
};
performance.now = clock.now;
