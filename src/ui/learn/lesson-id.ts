import { lessonOf } from '../../state/session/origin.ts';
import { useWorkspace } from '../../state/session/workspace.ts';

/** The lesson that the open workspace is an attempt at. */
export function useLessonId(): string | undefined {
  return useWorkspace(({ workspace }) => lessonOf(workspace));
}
