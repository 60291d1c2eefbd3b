import { useState } from 'react';
import type { ReactNode } from 'react';
import { groupBy } from '../../core/base/group-by.ts';
import { counted, formatCount, visible } from '../../core/base/text/wording.ts';
import type { Row } from '../../core/tools/diff/outline.ts';
import { Button } from '../controls/Button.tsx';
import { Message } from '../controls/Message.tsx';
import { Pill } from '../controls/Pill.tsx';
import type { PillTone } from '../controls/Pill.tsx';
import styles from './changes.module.css';

const FILES_AT_A_TIME = 30;
const ROWS_SHOWN_OPEN = 12;
const LINES_SHOWN_OPEN = 60;
const MOST_LINES = 1000;
const LONGEST_LINE = 2000;

const CHANGES: Record<Row['change'], [string, PillTone]> = {
  added: ['Added', 'loads'],
  removed: ['Removed', 'warning'],
  changed: ['Changed', 'neutral'],
  moved: ['Moved', 'accent'],
};

export function DiffView({ diffs }: { diffs: readonly Row[] }): ReactNode {
  const sections = [...groupBy(diffs, ({ plugin }) => plugin)];
  if (diffs[0]?.plugin === undefined) return <Rows rows={diffs} />;
  const outside = sections.length > 2 ? 'Outside these plugins' : 'Outside the plugin';
  return (
    <div className={styles.diffs}>
      {sections.map(([plugin, rows]) => (
        <Section key={plugin ?? '/'} rows={rows} startsOpen={sections.length === 1 || diffs.length <= ROWS_SHOWN_OPEN}>
          {plugin ? <code>{visible(plugin)}</code> : plugin === '' ? 'The plugin in the root folder' : outside}
        </Section>
      ))}
    </div>
  );
}

interface SectionProps {
  rows: readonly Row[];
  startsOpen: boolean;
  children: ReactNode;
}

function Section({ rows, startsOpen, children }: SectionProps): ReactNode {
  const [isOpen, setIsOpen] = useState(startsOpen);
  return (
    <details className={styles.section} open={isOpen} onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>
        {children} <span>{summaryOf(rows)}</span>
      </summary>
      {isOpen && <Rows rows={rows} />}
    </details>
  );
}

function summaryOf(rows: readonly Row[]): string {
  return Array.from(
    groupBy(rows, ({ change }) => change),
    ([change, own]) => `${formatCount(own.reduce((sum, { symlinks = 1 }) => sum + symlinks, 0))} ${change}`,
  ).join(', ');
}

function Rows({ rows }: { rows: readonly Row[] }): ReactNode {
  const [count, setCount] = useState(FILES_AT_A_TIME);
  return (
    <div className={styles.diffs}>
      {rows.slice(0, count).map((row) => (
        <OneFile key={`${row.change}:${row.path}`} row={row} isOneOfMany={rows.length > FILES_AT_A_TIME} />
      ))}
      {rows.length > count && (
        <Button onClick={() => setCount(count + FILES_AT_A_TIME)}>
          Show more changes ({formatCount(rows.length - count)} left)
        </Button>
      )}
    </div>
  );
}

function OneFile({ row, isOneOfMany }: { row: Row; isOneOfMany: boolean }): ReactNode {
  const { path, from, change, notes, hunks, symlinks } = row;
  const lines = hunks.flatMap((hunk, index) =>
    index === 0 && hunk.line <= 1 ? hunk.lines : [`@line ${hunk.line}`, ...hunk.lines],
  );
  const [isOpen, setIsOpen] = useState(!isOneOfMany && lines.length <= LINES_SHOWN_OPEN);
  const [word, tone] = CHANGES[change];
  return (
    <details className={styles.file} open={isOpen} onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>
        {symlinks ? (
          `New targets for ${counted(symlinks, 'symlink')}`
        ) : (
          <code>{visible(from === undefined ? path : `${from} → ${path}`)}</code>
        )}
        <Pill tone={tone}>{word}</Pill>
      </summary>
      {notes.map((note) => (
        <p key={note}>
          <Message text={note} />
        </p>
      ))}
      {isOpen && lines.length > 0 && <pre>{lines.slice(0, MOST_LINES).map(lineElement)}</pre>}
      {lines.length > MOST_LINES && <p>And {counted(lines.length - MOST_LINES, 'more line')}.</p>}
    </details>
  );
}

function lineElement(line: string, index: number): ReactNode {
  const sign = line.charAt(0);
  const text = visible(line.slice(1, LONGEST_LINE).replaceAll('\t', '  '));
  const Line = sign === '+' ? 'ins' : sign === '-' ? 'del' : 'span';
  return (
    <Line key={index} data-sign={sign}>
      {text || ' '}
    </Line>
  );
}
