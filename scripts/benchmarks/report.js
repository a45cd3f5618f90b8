// Turns measurements into printed figures. Times are only information; bytes, counts and ratios can fail the run.

/** @typedef {{ name: string, sizes: [number, number], of: string, atMost: number }} Growth */

/**
 * @template T
 * @param {number} count
 * @param {() => Promise<T>} run
 */
export async function repeat(count, run) {
  const results = [];
  while (results.length < count) results.push(await run());
  return results;
}

/**
 * @param {number[]} values
 * @param {number} share
 */
export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;

/** @param {number[]} values */
export const median = (values) => percentile(values, 0.5);

/** @param {number} number */
const show = (number) => number.toLocaleString("en", { maximumFractionDigits: number < 20 ? 2 : 0 });

/**
 * @param {string} name
 * @param {number} value
 * @param {string} unit
 * @param {string} [verdict]
 */
export function report(name, value, unit, verdict = "") {
  console.log(`  ${name.padEnd(50)}${show(value).padStart(10)} ${unit.padEnd(4)}${verdict}`.trimEnd());
}

/**
 * Prints a figure, and fails the run if it is past its limit.
 * @param {string} name
 * @param {number} value
 * @param {string} unit
 * @param {{ atMost: number } | { atLeast: number }} limit
 */
export function check(name, value, unit, limit) {
  const [isMet, wanted] =
    "atMost" in limit
      ? [value <= limit.atMost, `at most ${show(limit.atMost)}`]
      : [value >= limit.atLeast, `at least ${show(limit.atLeast)}`];
  report(name, value, unit, `${isMet ? "ok" : "FAILED"}: ${wanted}`);
  if (!isMet) process.exitCode = 1;
}

/**
 * Times a small and a large case, and checks how many times longer the large one takes. They take
 * turns, so that a slow spell falls on both, and the median ratio sets aside a turn or two of bad luck.
 * @param {Growth} growth
 * @param {(size: number) => Promise<number>} time
 */
export async function checkGrowth({ name, sizes: [small, large], of, atMost }, time) {
  const turns = await repeat(5, async () => ({ small: await time(small), large: await time(large) }));
  report(`${name}, ${show(small)} ${of}`, median(turns.map((it) => it.small)), "ms");
  report(`${name}, ${show(large)} ${of}`, median(turns.map((it) => it.large)), "ms");
  check("  growth", median(turns.map((it) => it.large / it.small)), "×", { atMost });
}
