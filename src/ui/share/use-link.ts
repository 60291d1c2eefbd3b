import { useEffect, useState } from 'react';
import { messageOf } from '../../state/shell/feedback.ts';

/** What the sender has let into the link. */
export interface Allowed {
  added: string[];
  unmasked: string[];
}

interface Making<Link> {
  /** Left out until the first one is made. */
  link: Link | undefined;
  failure: string | undefined;
  /** A link made before the last tick may still hold a value that is meant to be masked again. */
  isCurrent: boolean;
  allowed: Allowed;
  setAllowed: (allowed: Allowed) => void;
}

/** Makes a link, and makes it again whenever the sender lets more or less into it. */
export function useLink<Link>(make: (allowed: Allowed, signal: AbortSignal) => Promise<Link>): Making<Link> {
  const [allowed, setAllowed] = useState<Allowed>({ added: [], unmasked: [] });
  const [made, setMade] = useState<{ link?: Link; failure?: string; allowed?: Allowed }>({});
  useEffect(() => {
    const controller = new AbortController();
    void make(allowed, controller.signal)
      .then(
        (link) => ({ link, allowed }),
        (error: unknown) => ({ failure: messageOf(error) }),
      )
      .then((result) => controller.signal.aborted || setMade(result));
    return () => controller.abort();
  }, [make, allowed]);
  return { link: made.link, failure: made.failure, isCurrent: made.allowed === allowed, allowed, setAllowed };
}
