// Undo and redo. A workspace has one history, and the editors keep none of their own.
import { newId } from './ids.ts';
import { keepsEdits } from './origin.ts';
import type { Revision } from './revision.ts';
import type { Session, Step } from './session.ts';

const MOST_STEPS = 500;

export type Direction = 'undo' | 'redo';

export function withStep(session: Session, step: Pick<Step, 'kind' | 'label' | 'path'>, after: Revision): Session {
  const past = [...session.past.slice(1 - MOST_STEPS), { ...step, id: newId(), before: session.revision, after }];
  return { ...session, revision: after, past, future: [], isKept: keepsEdits(session.workspace) };
}

export function withLongerStep(session: Session, after: Revision): Session {
  const past = session.past.map((step, index, all) => (index === all.length - 1 ? { ...step, after } : step));
  return { ...session, revision: after, past };
}

export function nextStep(session: Session | undefined, direction: Direction): Step | undefined {
  return session?.[direction === 'undo' ? 'past' : 'future'].at(-1);
}

/** It also opens the plugin that the step was made in. */
export function afterUndoOrRedo(session: Session, direction: Direction): Session {
  const step = nextStep(session, direction);
  if (!step) return session;
  const { past, future } = session;
  const isKept = keepsEdits(session.workspace);
  return direction === 'undo'
    ? { ...session, isKept, revision: step.before, past: past.slice(0, -1), future: [...future, step] }
    : { ...session, isKept, revision: step.after, past: [...past, step], future: future.slice(0, -1) };
}
