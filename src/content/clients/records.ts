import type { RunClient } from '../../core/clients/profile.ts';
import type { ClientRecord } from './record.ts';
import claudeCode from './records/claude-code.json' with { type: 'json' };
import codex from './records/codex.json' with { type: 'json' };
import copilot from './records/github-copilot.json' with { type: 'json' };
import openclaw from './records/openclaw.json' with { type: 'json' };

export const RECORDS: readonly ClientRecord[] = Object.values({
  codex,
  'github-copilot': copilot,
  'claude-code': claudeCode,
  openclaw,
} satisfies Record<RunClient['id'], ClientRecord>);
