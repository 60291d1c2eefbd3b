import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import type { PluginReport } from '../../core/report/types.ts';
import { PREFACE, sectionsOf } from '../../core/tools/review/words.ts';
import type { Section } from '../../core/tools/review/words.ts';
import { review as makeReview } from '../../state/features/report/insights.ts';
import { messageOf } from '../../state/shell/feedback.ts';
import { Part } from './Part.tsx';
import controls from '../controls/controls.module.css';
import styles from './review.module.css';

const TYPING_PAUSE_MS = 400;

export function ReviewTab({ report }: { report: PluginReport }): ReactNode {
  const [made, setMade] = useState<{ about: PluginReport; review: Section[] | string }>();
  const { about, review } = made ?? {};
  useEffect(() => {
    if (about === report) return undefined;
    const controller = new AbortController();
    const run = (): void =>
      void makeReview(controller.signal)
        .then(sectionsOf)
        .catch(messageOf)
        .then((result) => controller.signal.aborted || setMade({ about: report, review: result }));
    const timer = setTimeout(run, about ? TYPING_PAUSE_MS : 0);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [report, about]);

  if (typeof review !== 'object') return <p className={controls.dim}>{review ?? 'Reading the files…'}</p>;
  return (
    <div className={styles.review} aria-busy={about !== report}>
      <p className={controls.dim}>{PREFACE}</p>
      {review.map((section) => (
        <Part key={section.id} section={section} />
      ))}
    </div>
  );
}
