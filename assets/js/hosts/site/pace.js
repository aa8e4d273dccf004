/** How long this machine will take to start Python, from how long it takes over a small sum. */

const TERMS = 1_500_000;
/** What is left of Python's start once it has arrived, against the sum. Measured in Chromium, at full speed and slowed. */
const START_IN_SUMS = 45;

export function secondsToStart() {
  const began = performance.now();
  const table = new Uint32Array(1 << 16);
  for (let term = 0, sum = 1; term < TERMS; term++) sum = table[sum & 0xffff] += Math.imul(sum, 31) + term;
  return (START_IN_SUMS * (performance.now() - began)) / 1000;
}
