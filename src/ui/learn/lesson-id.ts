import { lessonOf, useWorkspace } from '../../state/session/workspace.ts';

/** The lesson that the open workspace is an attempt at. */
export function useLessonId(): string | undefined {
  return useWorkspace(({ workspace }) => lessonOf(workspace));
}
