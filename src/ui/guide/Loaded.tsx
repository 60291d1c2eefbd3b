import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { messageOf } from '../../state/shell/feedback.ts';
import { Button } from '../controls/Button.tsx';
import controls from '../controls/controls.module.css';

interface LoadedProps<Value> {
  load: () => Promise<Value>;
  children: (value: Value) => ReactNode;
}

/** One part of a guide, which loads and fails independently of the others. */
export function Loaded<Value>({ load, children }: LoadedProps<Value>): ReactNode {
  const [answer, setAnswer] = useState<{ value: Value } | { failure: string }>();
  const isAwaited = answer === undefined;
  useEffect(() => {
    if (!isAwaited) return;
    load().then(
      (value) => setAnswer({ value }),
      (error: unknown) => setAnswer({ failure: messageOf(error) }),
    );
  }, [load, isAwaited]);
  if (!answer) return <p className={controls.dim}>Loading…</p>;
  if ('value' in answer) return children(answer.value);
  return (
    <p role="alert">
      This part could not be loaded. {answer.failure}{' '}
      <Button small onClick={() => setAnswer(undefined)}>
        Try again
      </Button>
    </p>
  );
}
