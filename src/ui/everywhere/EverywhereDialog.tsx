import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { asCode } from '../../core/base/text/wording.ts';
import { findingsIn } from '../../core/report/outcomes.ts';
import { isWhole } from '../../core/report/verdict.ts';
import type { Answers } from '../../core/tools/everywhere/questions.ts';
import { applyConversion } from '../../state/features/edit/converting.ts';
import { previewEverywhere } from '../../state/features/edit/everywhere.ts';
import type { Everywhere } from '../../state/features/edit/everywhere.ts';
import { closeDialog } from '../../state/shell/dialog.ts';
import { messageOf } from '../../state/shell/feedback.ts';
import { DiffView } from '../changes/DiffView.tsx';
import { LeftOutMoves } from '../changes/LeftOutMoves.tsx';
import { Button } from '../controls/Button.tsx';
import { Message } from '../controls/Message.tsx';
import { Modal } from '../controls/Modal.tsx';
import { Caution } from '../convert/Caution.tsx';
import { ItemList } from '../convert/ItemList.tsx';
import { Counts } from './Counts.tsx';
import { QuestionList } from './QuestionList.tsx';
import changes from '../changes/changes.module.css';
import controls from '../controls/controls.module.css';

const TITLE = 'Make it load everywhere';

function summaryOf({ after, questions }: Everywhere, answers: Answers): string {
  const loadsAll = after.counts.every(isWhole);
  if (loadsAll && after.conforms)
    return 'After this, everything loads in each of these clients, and the plugin conforms.';
  const result = loadsAll ? 'everything loads, but the plugin does not conform' : 'some of it still does not work';
  return `After this, ${result}.${questions.some(({ id }) => answers[id] === undefined) ? ' Your choices below may change that.' : ''}`;
}

export function EverywhereDialog(): ReactNode {
  const [answers, setAnswers] = useState<Answers>({});
  const [made, setMade] = useState<{ answers: Answers; result: Everywhere | string }>();
  useEffect(() => {
    const controller = new AbortController();
    void previewEverywhere(answers, controller.signal)
      .catch(messageOf)
      .then((result) => controller.signal.aborted || setMade({ answers, result }));
    return () => controller.abort();
  }, [answers]);

  const result = made?.result;
  const isCurrent = made?.answers === answers;
  const ready = typeof result === 'object' && isCurrent && result.diffs.length > 0 ? result : undefined;
  const actions = (
    <>
      {!isCurrent && <progress aria-label="Working out the changes" />}
      <Button onClick={closeDialog}>Cancel</Button>
      <Button tone="primary" disabled={!ready} onClick={() => ready && applyConversion(ready, TITLE)}>
        Apply
      </Button>
    </>
  );
  const errors =
    typeof result === 'object' ? findingsIn(result.after.outcome).filter(({ severity }) => severity === 'error') : [];
  return (
    <Modal title={TITLE} size="large" actions={actions}>
      <p className={controls.dim}>
        This converts the plugin if it needs that, repairs it, and writes the files that Claude Code needs. Undo takes
        it all back.
      </p>
      {typeof result === 'string' && (
        <p role="alert">
          <Message text={result} />
        </p>
      )}
      {made && typeof result === 'object' && (
        <div className={controls.stack} aria-busy={!isCurrent}>
          <Counts before={result.before} after={result.after} />
          <p role="status">
            <strong>{summaryOf(result, made.answers)}</strong>
          </p>
          {result.questions.length > 0 && (
            <QuestionList
              questions={result.questions}
              answers={answers}
              onAnswer={(id, option) => setAnswers({ ...answers, [id]: option })}
            />
          )}
          {result.remaining.length > 0 && (
            <ItemList title="Still does not work everywhere" mark="failed" items={result.remaining} isAlwaysOpen />
          )}
          {result.cautions.map((caution) => (
            <Caution key={caution} text={caution} />
          ))}
          {errors.length > 0 && (
            <ItemList
              title="Errors that remain"
              mark="failed"
              items={errors.map(({ path, message, hint }) => ({ subject: asCode(path), why: message, todo: hint }))}
            />
          )}
          <LeftOutMoves leftOut={result.leftOut} />
          {result.lost.length > 0 && (
            <ItemList title="What Convert did not carry over" mark="warning" items={result.lost} />
          )}
          <h3 className={changes.heading}>{result.diffs.length > 0 ? 'Files' : 'No file would change'}</h3>
          <DiffView diffs={result.diffs} />
        </div>
      )}
    </Modal>
  );
}
