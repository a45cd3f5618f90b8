// The time that a virtual machine spends waiting for its host, which lengthens whatever is being timed.
import { existsSync, readFileSync } from "node:fs";
import { report } from "./harness.js";

/** Only Linux has it. */
const COUNTERS = "/proc/stat";

function ticks() {
  const [, ...firstEight] = readFileSync(COUNTERS, "utf8").split(/\s+/, 9).map(Number);
  return { all: firstEight.reduce((sum, count) => sum + count), stolen: firstEight.at(-1) ?? 0 };
}

/** @returns {() => void} Reports the share of the CPU's time that has been stolen since. */
export function watchSteal() {
  if (!existsSync(COUNTERS)) return () => {};
  const before = ticks();
  return () => {
    const now = ticks();
    report("(CPU time lost to the host)", (100 * (now.stolen - before.stolen)) / (now.all - before.all), "%");
  };
}
