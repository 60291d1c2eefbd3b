import type { Driver } from '../driver.ts';

export const OPENCLAW: Driver = {
  id: 'openclaw',
  npmPackage: 'openclaw',
  skillsBy: 'path',
  batch: 1,
  command: () => [],
  ask: () => Promise.reject(new Error('Not written yet.')),
};
