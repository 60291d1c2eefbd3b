import type { Driver } from '../driver.ts';

export const CODEX: Driver = {
  id: 'codex',
  npmPackage: '@openai/codex',
  skillsBy: 'path',
  batch: 1,
  command: () => [],
  ask: () => Promise.reject(new Error('Not written yet.')),
};
