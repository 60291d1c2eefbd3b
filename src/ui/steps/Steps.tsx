import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { nodeAt } from '../../core/base/files/tree.ts';
import { visible } from '../../core/base/text/wording.ts';
import { flatten } from '../../core/report/outcomes.ts';
import { fileOf } from '../../core/report/places.ts';
import { stepsOf } from '../../core/report/steps.ts';
import type { PluginReport } from '../../core/report/types.ts';
import { show } from '../../state/session/viewing.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { Button } from '../controls/Button.tsx';
import { MarkIcon } from '../controls/MarkIcon.tsx';
import { Message } from '../controls/Message.tsx';
import { SectionLink } from '../controls/SectionLink.tsx';
import { Miniature } from '../outcomes/Miniature.tsx';
import controls from '../controls/controls.module.css';
import styles from './Steps.module.css';

export function Steps({ report }: { report: PluginReport }): ReactNode {
  const steps = useMemo(() => stepsOf(report), [report]);
  const [wanted, setWanted] = useState(0);
  const index = Math.min(wanted, steps.length - 1);
  const step = steps[index];
  if (!step) return null;

  function goTo(next: number): void {
    const location = steps[next]?.location;
    if (!location) return;
    setWanted(next);
    if (nodeAt(useWorkspace.getState().snapshot.root, fileOf(location))) show(location);
  }

  // A box shows its status once the last of its own steps is behind us.
  const isLast = index === steps.length - 1;
  const ahead = new Set(steps.slice(index + 1, -1).flatMap(({ lit }) => lit));
  const decided = new Set(
    isLast
      ? flatten(report.outcome).map(({ id }) => id)
      : steps.slice(0, index + 1).flatMap(({ lit }) => lit.filter((id) => !ahead.has(id))),
  );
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
        {step.checks.length > 0 && (
          <ul>
            {step.checks.map(({ question, passed }) => (
              <li key={question}>
                <MarkIcon mark={passed ? 'loaded' : step.status} spoken />
                <span>
                  <Message text={question} />
                </span>
              </li>
            ))}
          </ul>
        )}
        <p>
          {step.checks.length === 0 && <MarkIcon mark={step.status} />}
          <span>
            <Message text={step.answer} />
          </span>
        </p>
      </div>
      <Miniature plugin={report.outcome} lit={new Set(step.lit)} decided={decided} />
    </div>
  );
}
