import type { Driver } from '../driver.ts';

export const GITHUB_COPILOT: Driver = {
  id: 'github-copilot',
  npmPackage: '@github/copilot',
  skillsBy: 'path',
  batch: 1,
  command: () => [],
  ask: () => Promise.reject(new Error('Not written yet.')),
};
