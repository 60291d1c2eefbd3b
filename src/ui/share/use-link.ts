import { useEffect, useState } from 'react';
import { messageOf } from '../../state/shell/feedback.ts';

/** The files that the sender added, and the values that they unmasked. */
export interface Allowed {
  added: string[];
  unmasked: string[];
}

interface Making<Link> {
  /** Undefined until the first link is made. */
  link: Link | undefined;
  failure: string | undefined;
  /** False while the link is rebuilt: the old one may contain a value that the sender just masked again. */
  isCurrent: boolean;
  allowed: Allowed;
  setAllowed: (allowed: Allowed) => void;
}

/** Makes a link, and makes it again whenever `allowed` changes. */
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
