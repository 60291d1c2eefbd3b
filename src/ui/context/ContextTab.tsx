import type { ReactNode } from 'react';
import { formatCount } from '../../core/base/text/wording.ts';
import type { PluginReport } from '../../core/report/types.ts';
import type { Context, ContextList } from '../../core/tools/context/context.ts';
import * as words from '../../core/tools/context/words.ts';
import { openContext } from '../../state/features/report/insights.ts';
import { Message } from '../controls/Message.tsx';
import { useWork } from '../controls/work.ts';
import { CostRow, DescriptionRow, Rows } from './Rows.tsx';
import controls from '../controls/controls.module.css';
import styles from './context.module.css';

function Card({ title, figure, children }: { title: string; figure?: string; children: ReactNode }): ReactNode {
  return (
    <section className={styles.card} aria-label={title}>
      <h3>
        {title} <span>{figure}</span>
      </h3>
      {children}
    </section>
  );
}

/** The words below it say the same. */
function LimitBar({ tokens, wholeTokens, limitTokens = 0 }: ContextList): ReactNode {
  const share = (part: number): string => `${(100 * part) / Math.max(wholeTokens, limitTokens, 1)}%`;
  return (
    <div className={styles.bar} aria-hidden>
      <span data-part="lost" style={{ width: share(wholeTokens) }} />
      <span data-part="seen" style={{ width: share(Math.min(tokens, limitTokens)) }} />
      <span data-part="limit" style={{ width: share(limitTokens) }} />
    </div>
  );
}

function ListCard({ context, list }: { context: Context; list: ContextList }): ReactNode {
  const limit = words.limitInWords(list);
  const groups = words.groupsIn(context, list);
  return (
    <Card title={words.listTitleOf(context, list)} figure={words.tokensInWords(list.tokens)}>
      {limit && (
        <div className={styles.limit}>
          <LimitBar {...list} />
          <p>{limit}</p>
        </div>
      )}
      {groups.map(({ state, words: title, parts }) => (
        <div key={state} data-state={state}>
          {(groups.length > 1 || state !== 'whole') && <h4>{title}</h4>}
          <Rows parts={parts} most={groups.length > 1 ? 2 : 6} Row={DescriptionRow} />
        </div>
      ))}
    </Card>
  );
}

export function ContextTab({ report }: { report: PluginReport }): ReactNode {
  const { result: context, failure } = useWork(report, openContext);
  if (!context) return <p className={controls.dim}>{failure && <Message text={failure.text} />}</p>;
  const { headline, detail } = words.summaryOf(context);
  const parts = words.costliestFirst(context);
  const withFiles = parts.filter(({ otherFiles }) => otherFiles > 0);
  return (
    <div className={styles.context}>
      <div role="status" className={controls.headline}>
        <strong>{headline}</strong> <p>{detail}</p>
      </div>
      {context.lists.map((list) => (
        <ListCard key={list.title} context={context} list={list} />
      ))}
      {parts.length > 0 && (
        <Card title={words.usedTitleOf(context)} figure="tokens">
          <Rows parts={parts} most={6} Row={UsedRow} />
        </Card>
      )}
      {context.source === 'specification' && parts.length > 0 && (
        <Card title={words.FILES_TITLE} figure={withFiles.length === 0 ? 'no skill has other files' : undefined}>
          <Rows parts={withFiles} most={6} Row={FilesRow} />
        </Card>
      )}
      <p className={styles.notes}>
        <Message text={words.footnotesOf(context).join(' ')} />
      </p>
    </div>
  );
}

function UsedRow({ part }: { part: Context['listed'][number] }): ReactNode {
  return <CostRow part={part} cost={formatCount(part.usedTokens)} />;
}

function FilesRow({ part }: { part: Context['listed'][number] }): ReactNode {
  return <CostRow part={part} cost={words.otherFilesInWords(part)} />;
}
