// The oldest engines that Minicade supports, and a check that they can compile a module.
import loadWabt from "wabt";

/** The oldest engines, as esbuild names them. WeChat DevTools is about as old as Chrome 91. */
export const OLDEST_ENGINES = ["chrome91", "safari15", "ios15", "firefox91"];

const IN_ALL_OF_THEM = [
  "mutable_globals",
  "sat_float_to_int",
  "sign_extension",
  "multi_value",
  "bulk_memory",
];

const wabt = await loadWabt();

/** Throws if the module uses a feature, or an encoding, that one of the oldest engines lacks. */
export function validateForOldEngines(bytes) {
  const names = Object.keys(wabt.FEATURES);
  const features = Object.fromEntries(names.map((name) => [name, IN_ALL_OF_THEM.includes(name)]));
  const module = wabt.readWasm(bytes, features);
  module.validate(features);
  module.destroy();
}
