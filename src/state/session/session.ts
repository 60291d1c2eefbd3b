// A workspace as one tab has it. It is plain data that never changes in place.
import type { LoadOptions } from '../../core/clients/options.ts';
import { newId } from './ids.ts';
import { originOfCopy, POLICIES } from './origin.ts';
import type { Origin } from './origin.ts';
import type { Revision } from './revision.ts';

export interface Workspace {
  id: string;
  name: string;
  /** The name does not follow the manifest's. */
  hasOwnName?: boolean;
  origin: Origin;
  /** The files as they were first opened. */
  original: Revision;
}

export type WorkspaceName = Pick<Workspace, 'name' | 'hasOwnName'>;

export const STEP_KINDS = ['typing', 'edit', 'update'] as const;

export interface Step {
  /** The same in every tab. */
  id: string;
  kind: (typeof STEP_KINDS)[number];
  /** It follows the word "Undo". */
  label: string;
  /** The file that was typed in, from the top of the workspace. */
  path?: string;
  isFromOtherTab?: boolean;
  before: Revision;
  after: Revision;
}

export interface Session {
  /** Unique for each time that a workspace is opened, across tabs. */
  key: string;
  workspace: Workspace;
  revision: Revision;
  options: LoadOptions;
  /** In both lists, the last step is the nearest. */
  past: Step[];
  future: Step[];
  /** Whether it should be saved. */
  isKept: boolean;
  /** Its exercises are being written, not taken. */
  isAuthor?: boolean;
  /** The file that was in view at the last change. */
  path?: string;
}

export function newSession(
  workspace: Omit<Workspace, 'id' | 'original'> & Partial<Workspace>,
  revision: Revision,
  options: LoadOptions = {},
): Session {
  return {
    key: newId(),
    workspace: { id: newId(), original: revision, ...workspace },
    revision,
    options,
    past: [],
    future: [],
    isKept: POLICIES[workspace.origin.kind].isKeptAtOnce,
  };
}

/** The files that the user was given. An example's `original` may be an earlier release, which is only for comparing. */
export function asOpened({ workspace: { original }, revision }: Session): Revision {
  return original.base.id === revision.base.id ? original : { ...revision, root: revision.base.root };
}

export function copyOf({ workspace, revision, options, path, isAuthor }: Session, name: string): Session {
  const copy = { name, hasOwnName: true, origin: originOfCopy(workspace), original: workspace.original };
  return { ...newSession(copy, revision, options), isKept: true, path, isAuthor };
}
