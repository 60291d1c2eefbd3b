// An author's exercise as a learner gets it. It is a copy that is never stored, so nothing done in it reaches the author's files.
import { Refusal } from '../../../core/base/limits.ts';
import { storedWorkspaces } from '../../persistence/autosave.ts';
import type { Destination } from '../../routing/router.ts';
import { roleIn } from '../../session/exercise.ts';
import { pluginOf, revisionOf } from '../../session/revision.ts';
import { newSession } from '../../session/session.ts';
import { sessions } from '../../session/workspace.ts';
import { PREVIEW_SUFFIX } from '../../shell/addresses.ts';

export async function previewDestination(id: string): Promise<Destination> {
  const of = id.slice(0, -PREVIEW_SUFFIX.length);
  const authors = sessions.find(of) ?? (await storedWorkspaces.load(of));
  if (!authors || !roleIn(authors)) throw new Refusal('There is no such exercise to preview in this browser.');
  const workspace = { id, name: `${authors.workspace.name} (preview)`, origin: { kind: 'preview', of } } as const;
  return { session: newSession(workspace, revisionOf(pluginOf(authors.revision))) };
}
