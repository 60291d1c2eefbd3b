import { useEffect, useState } from 'react';
import { Refusal, Unavailable } from '../../core/base/limits.ts';
import { messageOf } from '../../state/shell/feedback.ts';
import type { Work } from '../../state/shell/feedback.ts';

interface Failure {
  text: string;
  canRetry: boolean;
}

function failureOf(error: unknown): Failure {
  return { text: messageOf(error), canRetry: error instanceof Unavailable || !(error instanceof Refusal) };
}

export interface WorkState<Result> {
  /** The previous result stays while the work runs again. */
  result: Result | undefined;
  isCurrent: boolean;
  failure: Failure | undefined;
  progress: { stage: string; done: number; total: number } | undefined;
  retry: () => void;
}

/** Does some work for a view, and again for each new input. `pauseMs` delays all but the first time. */
export function useWork<Input, Result>(
  input: Input,
  make: (work: Work, input: Input) => Promise<Result>,
  pauseMs = 0,
): WorkState<Result> {
  const [made, setMade] = useState<{ input: Input; result?: Result; failure?: Failure }>();
  const [progress, setProgress] = useState<WorkState<Result>['progress']>();
  const isCurrent = made !== undefined && made.input === input;
  const delayMs = made ? pauseMs : 0;
  useEffect(() => {
    if (isCurrent) return undefined;
    const controller = new AbortController();
    const { signal } = controller;
    const onStage: Work['onStage'] = (stage, done, total) => {
      if (!signal.aborted) setProgress({ stage, done, total });
    };
    async function run(): Promise<void> {
      const outcome = await make({ signal, onStage }, input).then(
        (result) => ({ result }),
        (error: unknown) => ({ failure: failureOf(error) }),
      );
      if (signal.aborted) return;
      setMade({ input, ...outcome });
      setProgress(undefined);
    }
    const timer = setTimeout(() => void run(), delayMs);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [input, make, isCurrent, delayMs]);
  const failure = isCurrent ? made.failure : undefined;
  return { result: made?.result, isCurrent, failure, progress, retry: () => setMade(undefined) };
}
