import type { Driver } from '../driver.ts';

export const CLAUDE_CODE: Driver = {
  id: 'claude-code',
  npmPackage: '@anthropic-ai/claude-code',
  skillsBy: 'path',
  batch: 1,
  command: () => [],
  ask: () => Promise.reject(new Error('Not written yet.')),
};
