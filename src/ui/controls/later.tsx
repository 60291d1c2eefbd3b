import { useEffect, useState } from 'react';
import type { ComponentType, ReactNode } from 'react';
import { create } from 'zustand';

/** How many parts in view failed to load, and how often the user has asked for them again. */
export const useMissingParts = create(() => ({ count: 0, round: 0 }));

export function retryMissingParts(): void {
  useMissingParts.setState(({ round }) => ({ round: round + 1 }));
}

function countMissing(change: number): void {
  useMissingParts.setState(({ count }) => ({ count: count + change }));
}

/**
 * Makes a hook that gives a part of the page once it has loaded. Unlike with React's `lazy`, a failure leaves the rest
 * of the page working, and is not final: a new `occasion` tries again, and so does `retryMissingParts`.
 */
export function laterHook<Part>(
  load: () => Promise<Part>,
): (occasion: unknown, isWanted?: boolean) => Part | undefined {
  const useLoaded = create<{ part?: Part }>(() => ({}));
  return function useLater(occasion: unknown, isWanted = true): Part | undefined {
    const { part } = useLoaded();
    const round = useMissingParts((state) => state.round);
    const [failedRound, setFailedRound] = useState<number>();
    const isAwaited = isWanted && part === undefined;
    useEffect(() => {
      if (!isAwaited) return;
      load().then(
        (loaded) => useLoaded.setState({ part: loaded }),
        (error: unknown) => {
          console.warn('Part of the page could not be loaded.', error);
          setFailedRound(round);
        },
      );
    }, [isAwaited, round, occasion]);
    useEffect(() => {
      if (!isAwaited || failedRound !== round) return undefined;
      countMissing(1);
      return () => countMissing(-1);
    }, [isAwaited, failedRound, round]);
    return isWanted ? part : undefined;
  };
}

/** A component that is loaded when it is first shown, which keeps it out of the first verdict's script. */
export function later<Props extends object>(load: () => Promise<ComponentType<Props>>): (props: Props) => ReactNode {
  const usePart = laterHook(async () => ({ Loaded: await load() }));
  return function Later(props: Props): ReactNode {
    const part = usePart(props);
    return part && <part.Loaded {...props} />;
  };
}
