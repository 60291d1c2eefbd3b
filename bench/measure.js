import { readFileSync } from 'node:fs';

export function percentile(values, fraction) {
  return values.toSorted((a, b) => a - b)[Math.ceil(fraction * values.length) - 1];
}

export const median = (values) => percentile(values, 0.5);

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Runs the measurements in turn, several times over, so that a slow moment hits them alike. Gives each one's results. */
export async function inTurns(rounds, measurements) {
  const results = measurements.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measurements.entries()) results[index].push(await measure());
  }
  return results;
}

export function printRatio(label, ours, reference, unit, target) {
  const ratio = ours / reference;
  const verdict = target === undefined ? '' : `; target ${target}×${ratio > target ? ', MISSED' : ''}`;
  console.log(`${label}: ${ratio.toFixed(2)}× (${ours.toFixed(1)} ${unit} against ${reference.toFixed(1)})${verdict}`);
}

/** Of this process, in MB. `maxRSS` would not do: it starts at the size of the process that started this one. */
export function peakMemory() {
  return (Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]) * 1024) / 1e6;
}
