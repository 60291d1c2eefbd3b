import type { Driver } from '../driver.ts';
import { CLAUDE_CODE } from './claude-code.ts';
import { CODEX } from './codex.ts';
import { GITHUB_COPILOT } from './github-copilot.ts';
import { OPENCLAW } from './openclaw.ts';

export const DRIVERS: readonly Driver[] = [CODEX, GITHUB_COPILOT, CLAUDE_CODE, OPENCLAW];
