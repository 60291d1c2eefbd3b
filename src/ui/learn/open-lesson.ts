import { lessonOf } from '../../state/session/origin.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { later } from '../controls/later.tsx';

/** The lesson that the open workspace is an attempt at. */
export function useLessonId(): string | undefined {
  return useWorkspace(({ workspace }) => lessonOf(workspace));
}

export const LessonPanel = later(async () => (await import('./LessonPanel.tsx')).LessonPanel);
