import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { nodeAt } from '../../core/base/files/tree.ts';
import { counted, visible } from '../../core/base/text/wording.ts';
import { fileOf } from '../../core/report/places.ts';
import { stepsOf } from '../../core/report/steps.ts';
import type { PluginReport } from '../../core/report/types.ts';
import { show } from '../../state/session/viewing.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { Button } from '../controls/Button.tsx';
import { Fold } from '../controls/Fold.tsx';
import { MarkedLine } from '../controls/MarkedLine.tsx';
import { Message } from '../controls/Message.tsx';
import { SectionLink } from '../controls/SectionLink.tsx';
import { Miniature } from '../outcomes/Miniature.tsx';
import controls from '../controls/controls.module.css';
import styles from './Steps.module.css';

export function Steps({ report }: { report: PluginReport }): ReactNode {
  const steps = useMemo(() => stepsOf(report), [report]);
  const [wanted, setWanted] = useState(0);
  const [showsPassed, setShowsPassed] = useState(false);
  const index = Math.min(wanted, steps.length - 1);
  const step = steps[index];
  if (!step) return null;

  function goTo(next: number): void {
    const location = steps[next]?.location;
    if (!location) return;
    setWanted(next);
    if (nodeAt(useWorkspace.getState().snapshot.root, fileOf(location))) show(location);
  }

  const isLast = index === steps.length - 1;
  // The miniature shows the status of what the client has checked so far.
  const decided = isLast ? undefined : new Set(steps.slice(0, index + 1).flatMap(({ lit }) => lit));
  return (
    <div className={controls.stack}>
      <div className={styles.controls}>
        <Button small icon={ChevronLeft} data-repeats aria-disabled={index === 0} onClick={() => goTo(index - 1)}>
          Back
        </Button>
        <input
          type="range"
          aria-label="Step"
          min={1}
          max={steps.length}
          value={index + 1}
          onChange={(event) => goTo(event.target.valueAsNumber - 1)}
        />
        <Button small tone="primary" data-repeats aria-disabled={isLast} onClick={() => goTo(index + 1)}>
          Next <ChevronRight aria-hidden />
        </Button>
      </div>
      <div className={styles.step} data-step={step.status} aria-live="polite">
        <div className={styles.place}>
          <span>
            Step {index + 1} of {steps.length} · <code>{visible(step.location.path)}</code>
          </span>
          <SectionLink section={step.section} />
        </div>
        <h3>
          <Message text={step.question} />
        </h3>
        <MarkedLine mark={step.status} text={step.answer} />
        {step.warnings.length > 0 && (
          <ul className={styles.warnings}>
            {step.warnings.map((warning, place) => (
              <li key={place}>
                <Message text={warning} />
              </li>
            ))}
          </ul>
        )}
        {step.stoppedAt && (
          <p className={styles.stop}>
            Stopped at this check: <Message text={step.stoppedAt} />
          </p>
        )}
        {step.unreached && <MarkedLine mark="unreached" text={step.unreached} />}
        {step.passed.length > 0 && (
          <Fold isOpen={showsPassed} onToggle={() => setShowsPassed(!showsPassed)}>
            {counted(step.passed.length, 'check')} passed
          </Fold>
        )}
        {showsPassed && step.passed.length > 0 && (
          <ul className={styles.passed}>
            {step.passed.map(({ question, answer, section }, place) => (
              <li key={place}>
                <MarkedLine mark="loaded" text={`${question} ${answer}`} />
                <SectionLink section={section} />
              </li>
            ))}
          </ul>
        )}
      </div>
      <Miniature plugin={report.outcome} lit={new Set(step.lit)} decided={decided} />
    </div>
  );
}
