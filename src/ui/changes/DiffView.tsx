import { useState } from 'react';
import type { ReactNode } from 'react';
import { counted, visible } from '../../core/base/text/wording.ts';
import type { FileDiff } from '../../core/tools/diff/file-diff.ts';
import { Button } from '../controls/Button.tsx';
import { Message } from '../controls/Message.tsx';
import { Pill } from '../controls/Pill.tsx';
import type { PillTone } from '../controls/Pill.tsx';
import styles from './changes.module.css';

const FILES_AT_A_TIME = 30;
const LINES_SHOWN_OPEN = 60;
const MOST_LINES = 1000;
const LONGEST_LINE = 2000;

const CHANGES: Record<FileDiff['change'], [string, PillTone]> = {
  added: ['Added', 'loads'],
  removed: ['Removed', 'warning'],
  changed: ['Changed', 'neutral'],
  moved: ['Moved', 'accent'],
};

export function DiffView({ diffs }: { diffs: readonly FileDiff[] }): ReactNode {
  const [count, setCount] = useState(FILES_AT_A_TIME);
  return (
    <div className={styles.diffs}>
      {diffs.slice(0, count).map((diff) => (
        <OneFile key={`${diff.change}:${diff.path}`} diff={diff} />
      ))}
      {diffs.length > count && (
        <Button onClick={() => setCount(count + FILES_AT_A_TIME)}>
          Show more of the {counted(diffs.length - count, 'other file')}
        </Button>
      )}
    </div>
  );
}

function OneFile({ diff: { path, from, change, notes, hunks } }: { diff: FileDiff }): ReactNode {
  const lines = hunks.flatMap((hunk, index) =>
    index === 0 && hunk.line <= 1 ? hunk.lines : [`@line ${hunk.line}`, ...hunk.lines],
  );
  const [isOpen, setIsOpen] = useState(lines.length <= LINES_SHOWN_OPEN);
  const [word, tone] = CHANGES[change];
  return (
    <details className={styles.file} open={isOpen} onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>
        <code>{visible(from === undefined ? path : `${from} → ${path}`)}</code>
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
