import { createElement } from 'react';
import type { ReactNode } from 'react';
import { roleIn } from '../../state/session/exercise.ts';
import type { Role } from '../../state/session/exercise.ts';
import { useResult } from '../../state/session/result.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { lazyLoad, lazyHook } from '../controls/lazy.tsx';

/** Set while a lesson or an exercise is being taken. */
export function useLessonId(): string | undefined {
  return useWorkspace((state) => state.attempt);
}

export function useRole(): Role | undefined {
  return useWorkspace(({ session }) => session && roleIn(session));
}

const usePanel = lazyHook(() => import('./LessonPanel.tsx'));

/** It is fetched once the first verdict is known, so that it never delays it. Until then the result is hidden. */
export function LessonPanel({ id }: { id: string }): ReactNode {
  const loaded = usePanel(useResult((state) => state.hasAnswered));
  return loaded && createElement(loaded.LessonPanel, { key: id, attempt: id });
}

export const AuthorPanel = lazyLoad(async () => (await import('./AuthorPanel.tsx')).AuthorPanel);
