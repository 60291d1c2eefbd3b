import { useEffect } from 'react';
import type { ComponentType, ReactNode } from 'react';
import { create } from 'zustand';

/**
 * Makes a hook that returns a module once it has loaded. Unlike with React's `lazy`, a failure leaves the rest
 * of the page working, and `ReloadOffer` reports it. A new `retryKey` tries again.
 */
export function lazyHook<Part>(load: () => Promise<Part>): (isWanted: boolean, retryKey?: unknown) => Part | undefined {
  const useLoaded = create<{ part?: Part }>(() => ({}));
  return function useLazy(isWanted: boolean, retryKey?: unknown): Part | undefined {
    const { part } = useLoaded();
    useEffect(() => {
      if (isWanted && part === undefined) load().then((loaded) => useLoaded.setState({ part: loaded }), console.warn);
    }, [isWanted, part, retryKey]);
    return isWanted ? part : undefined;
  };
}

/** A component that is loaded when it is first shown, which keeps it out of the first verdict's script. */
export function lazyLoad<Props extends object>(load: () => Promise<ComponentType<Props>>): (props: Props) => ReactNode {
  const usePart = lazyHook(async () => ({ Loaded: await load() }));
  return function Lazy(props: Props): ReactNode {
    const part = usePart(true, props);
    return part && <part.Loaded {...props} />;
  };
}
