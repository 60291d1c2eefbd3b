import { lazy, Suspense } from 'react';
import type { ComponentType, ReactNode } from 'react';

/** A component that is loaded when it is first shown, which keeps it out of the first verdict's script. */
export function later<Props extends object>(load: () => Promise<ComponentType<Props>>): (props: Props) => ReactNode {
  const Loaded = lazy(async () => ({ default: await load() }));
  return function Later(props: Props): ReactNode {
    return (
      <Suspense>
        <Loaded {...props} />
      </Suspense>
    );
  };
}
