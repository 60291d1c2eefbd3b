import { useState } from 'react';
import type { ReactNode } from 'react';
import { formatCount, listed } from '../../core/base/text/wording.ts';
import type { Answers, Question } from '../../core/tools/marketplace/questions.ts';
import { applyFromTop } from '../../state/features/edit/applying.ts';
import { previewMarketplace } from '../../state/features/edit/marketplace.ts';
import type { Marketplace } from '../../state/features/edit/marketplace.ts';
import { closeDialog } from '../../state/shell/dialog.ts';
import { DiffView } from '../changes/DiffView.tsx';
import { ItemList } from '../changes/ItemList.tsx';
import { NowAndAfter } from '../changes/NowAndAfter.tsx';
import type { Line } from '../changes/NowAndAfter.tsx';
import { Button } from '../controls/Button.tsx';
import { Modal } from '../controls/Modal.tsx';
import { useWork } from '../controls/work.ts';
import { WorkStatus } from '../controls/WorkStatus.tsx';
import { Field } from './Field.tsx';
import { useMarketplaceTitle } from './MarketplaceButton.tsx';
import changes from '../changes/changes.module.css';
import controls from '../controls/controls.module.css';
import styles from './marketplace.module.css';

const TYPING_PAUSE_MS = 300;

const FIELDS: Record<Question['id'], { label: string; help: string }> = {
  name: { label: 'Marketplace name', help: 'Users type it to install a plugin, as in `plugin@name`.' },
  owner: { label: 'Owner', help: 'The person or team that publishes the marketplace.' },
};

function summaryOf({ edits, questions, counts, plugins }: Marketplace): string {
  const open = questions.filter(({ fault }) => fault);
  if (open.length > 0)
    return `To see the changes, give ${listed(open.map(({ id, value }) => `${value === '' ? 'the' : 'another'} ${id}`))}.`;
  const all = plugins === 1 ? 'the plugin' : 'every plugin';
  const isWhole = counts.every(({ after }) => after === plugins);
  if (edits.length === 0)
    return isWhole
      ? `Each client already installs ${all}.`
      : 'No safe change to a marketplace file would install more.';
  return isWhole
    ? `After this, each client installs ${all}.`
    : 'After this, some plugins still do not install everywhere.';
}

function linesOf({ counts, plugins }: Marketplace, isAnswered: boolean): Line[] {
  const share = (count: number): string => `${formatCount(count)} of ${formatCount(plugins)}`;
  return counts.map(({ client, before, after }) => ({
    id: client.id,
    client: { words: client.label },
    now: { words: share(before) },
    after: { words: isAnswered ? share(after) : '…' },
    isGreen: isAnswered && after === plugins,
  }));
}

export function MarketplaceDialog(): ReactNode {
  const title = useMarketplaceTitle();
  const [answers, setAnswers] = useState<Answers>({});
  const work = useWork(answers, previewMarketplace, TYPING_PAUSE_MS);
  const { result, isCurrent } = work;
  const isAnswered = result?.questions.every(({ fault }) => !fault) ?? false;
  const ready = result && isCurrent && isAnswered && result.edits.length > 0 ? result : undefined;
  const actions = (
    <>
      {result && !isCurrent && <progress aria-label="Working out the changes" />}
      <Button onClick={closeDialog}>Cancel</Button>
      <Button tone="primary" disabled={!ready} onClick={() => ready && applyFromTop(ready.about, title, ready.edits)}>
        Apply
      </Button>
    </>
  );
  return (
    <Modal title={title} size="large" actions={actions}>
      <p className={controls.dim}>
        Clients install plugins from a marketplace, which is a file that lists them. This writes the fewest such files,
        and keeps what you wrote in them.
      </p>
      <WorkStatus work={work} subject="the changes" />
      {result && (
        <div className={controls.stack} aria-busy={!isCurrent}>
          <p role="status">{summaryOf(result)}</p>
          <NowAndAfter subject="Plugins installed" lines={linesOf(result, isAnswered)} />
          {result.questions.length > 0 && (
            <div className={styles.fields}>
              {result.questions.map(({ id, value, fault }) => (
                <Field
                  key={id}
                  {...FIELDS[id]}
                  value={answers[id] ?? value}
                  fault={value === '' ? undefined : fault}
                  onChange={(text) => setAnswers({ ...answers, [id]: text })}
                />
              ))}
            </div>
          )}
          {isAnswered && <Details plan={result} />}
        </div>
      )}
    </Modal>
  );
}

function Details({ plan: { remaining, leftOut, diffs } }: { plan: Marketplace }): ReactNode {
  return (
    <>
      <ItemList title="Still does not install" mark="failed" items={remaining} />
      <ItemList title="Not added" mark="ignored" items={leftOut} />
      {diffs.length > 0 && <h3 className={changes.heading}>Files</h3>}
      <DiffView diffs={diffs} />
    </>
  );
}
