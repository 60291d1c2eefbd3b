import type { ReactNode } from 'react';
import { Button } from '../controls/Button.tsx';
import { useWork } from '../controls/work.ts';
import controls from '../controls/controls.module.css';

interface LoadedProps<Value> {
  load: () => Promise<Value>;
  children: (value: Value) => ReactNode;
}

/** One part of a guide, which loads and fails independently of the others. */
export function Loaded<Value>({ load, children }: LoadedProps<Value>): ReactNode {
  const { result, failure, retry } = useWork(undefined, load);
  if (result !== undefined) return children(result);
  if (!failure) return <p className={controls.dim}>Loading…</p>;
  return (
    <p role="alert">
      This part could not be loaded. {failure.text}{' '}
      <Button small onClick={retry}>
        Try again
      </Button>
    </p>
  );
}
