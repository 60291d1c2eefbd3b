import { BookOpen, Bot, Plus, Server, SquareSlash, Webhook } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TypeOutcome } from '../../core/report/outcomes.ts';
import type { PluginReport } from '../../core/report/types.ts';
import { tallyOf, titleOf } from '../../core/report/words.ts';
import { select } from '../../state/session/viewing.ts';
import { openDialog } from '../../state/shell/dialog.ts';
import { embedOptions } from '../../state/shell/embed.ts';
import { reportFailure } from '../../state/shell/feedback.ts';
import { Button } from '../controls/Button.tsx';
import { SectionLink } from '../controls/SectionLink.tsx';
import { Entries } from './Entries.tsx';
import { Findings } from './Findings.tsx';
import { attributesOf, useSelection } from './selection.ts';
import { StatusPills } from './StatusPills.tsx';
import styles from './boxes.module.css';

const TYPES: Record<TypeOutcome['kind'], { Icon: LucideIcon; noun: string; add?: () => void }> = {
  skills: { Icon: BookOpen, noun: 'skill', add: () => openDialog({ kind: 'add-skill' }) },
  hooks: {
    Icon: Webhook,
    noun: 'hook',
    add: () =>
      void import('../../state/features/edit/paths.ts')
        .then(({ addHooks }) => addHooks())
        .catch((error: unknown) => reportFailure('The hooks were not added', error)),
  },
  mcp: { Icon: Server, noun: 'MCP server', add: () => openDialog({ kind: 'add-server' }) },
  commands: { Icon: SquareSlash, noun: 'command' },
  agents: { Icon: Bot, noun: 'agent' },
  'client-hooks': { Icon: Webhook, noun: 'hook' },
};

export function TypeBox({ type, report }: { type: TypeOutcome; report: PluginReport }): ReactNode {
  const { Icon, noun, add } = TYPES[type.kind];
  const selection = useSelection(type);
  const isEmpty = type.status === 'absent' || (type.status === 'loaded' && type.children.length === 0);
  return (
    <div className={styles.type} {...attributesOf(type)}>
      <div className={styles.typeHead} {...selection}>
        <button type="button" className={styles.heading} onClick={() => select(type)}>
          <Icon aria-hidden />
          <strong>{titleOf(type)}</strong>
          <span className={styles.tally}>{type.present ? tallyOf(type, report) : 'Not present'}</span>
          {type.present && type.status !== 'loaded' && <StatusPills outcome={type} />}
        </button>
        {isEmpty && add && !embedOptions.readOnly && (
          <Button small icon={Plus} aria-label={`Add ${noun}`} onClick={add}>
            Add
          </Button>
        )}
        <SectionLink section={type.section} />
      </div>
      <Findings outcome={type} className={styles.typeFindings} />
      <Entries entries={type.children} noun={`${noun}s`} pluginName={report.outcome.name} />
    </div>
  );
}
