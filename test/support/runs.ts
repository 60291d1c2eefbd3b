// Runs before every unit test file, so that all property tests repeat exactly.
import * as fc from 'fast-check';

export const RUNS = Number(process.env.RUNS ?? (process.env.MODE === 'quick' ? 20 : 200));

fc.configureGlobal({ seed: Number(process.env.SEED ?? 2026), numRuns: RUNS });

/** For a property whose cases are much cheaper or dearer than usual. */
export const usualRunsTimes = (factor: number) => ({ numRuns: Math.ceil(RUNS * factor) });
