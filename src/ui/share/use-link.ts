import { useMemo, useState } from 'react';
import type { Work } from '../../state/shell/feedback.ts';
import { useWork } from '../controls/work.ts';

/** The files that the sender added, and the values that they unmasked. */
export interface Allowed {
  added: string[];
  unmasked: string[];
}

interface LinkState<Link> {
  /** Undefined until the first link is made. */
  link: Link | undefined;
  failure: string | undefined;
  /** False while the link is rebuilt: the old one may contain a value that the sender just masked again. */
  isCurrent: boolean;
  allowed: Allowed;
  setAllowed: (allowed: Allowed) => void;
}

type Make<Link> = (allowed: Allowed, signal: AbortSignal) => Promise<Link>;

function makeLink<Link>({ signal }: Work, { make, allowed }: { make: Make<Link>; allowed: Allowed }): Promise<Link> {
  return make(allowed, signal);
}

/** Makes a link, and makes it again whenever `make` or `allowed` changes. */
export function useLink<Link>(make: Make<Link>): LinkState<Link> {
  const [allowed, setAllowed] = useState<Allowed>({ added: [], unmasked: [] });
  const request = useMemo(() => ({ make, allowed }), [make, allowed]);
  const { result, failure, isCurrent } = useWork(request, makeLink<Link>);
  return { link: result, failure: failure?.text, isCurrent, allowed, setAllowed };
}
