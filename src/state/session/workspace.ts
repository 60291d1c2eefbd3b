// The open plugin and its history. This is the one owner of undo: the editors keep none of their own.
import { create } from 'zustand';
import { applyEdits } from '../../core/base/files/edits.ts';
import type { Edit } from '../../core/base/files/edits.ts';
import { EMPTY_FOLDER } from '../../core/base/files/tree.ts';
import type { FolderNode } from '../../core/base/files/tree.ts';
import type { LoadOptions } from '../../core/clients/options.ts';
import type { Snapshot } from '../../sources/snapshot.ts';
import { recordMoves } from './moves.ts';

export type Origin =
  | { kind: 'example' | 'lesson'; id: string }
  | { kind: 'new' }
  /** `lesson` is set when the link carries an attempt at one. */
  | { kind: 'link'; pathsLeftOut: number; lesson?: string }
  | SourceOrigin;

/** A zip or a folder. `plugins` counts all that it holds, and `root` is this one's folder. */
export type SourceOrigin = { kind: 'source'; name: string; archive: string; root: string; plugins: number };

/** The files at one point of a workspace's history. */
export interface Version extends Snapshot {
  /** Set once another copy of the plugin has replaced the files. */
  update?: { from: SourceOrigin; isEdited: boolean };
}

export interface Workspace {
  id: string;
  name: string;
  /** The user or a copy gave it this name, so it does not follow the manifest's. */
  hasOwnName?: boolean;
  origin: Origin;
  /** The files as they were first opened. */
  original: FolderNode;
}

/** The id of the lesson that is shown beside this workspace. */
export function lessonOf(workspace: Workspace | undefined): string | undefined {
  const origin = workspace?.origin;
  return origin?.kind === 'lesson' ? origin.id : origin?.kind === 'link' ? origin.lesson : undefined;
}

interface Step {
  label: string;
  snapshot: Version;
}

export interface WorkspaceState {
  workspace: Workspace | undefined;
  snapshot: Version;
  options: LoadOptions;
  past: Step[];
  future: Step[];
}

export function originOfFiles({ workspace, snapshot }: WorkspaceState): Origin | undefined {
  return snapshot.update?.from ?? workspace?.origin;
}

function edited(version: Version, edits: readonly Edit[]): Version {
  const update = version.update && { ...version.update, isEdited: true };
  const root = applyEdits(version.root, edits);
  recordMoves(version.root, root, edits);
  return { ...version, root, update };
}

export function snapshotOf(root: FolderNode): Snapshot {
  return { root, archives: new Map(), linksUnseen: false };
}

const NO_WORKSPACE: WorkspaceState = {
  workspace: undefined,
  snapshot: snapshotOf(EMPTY_FOLDER),
  options: {},
  past: [],
  future: [],
};

export const useWorkspace = create<WorkspaceState>(() => NO_WORKSPACE);

const MOST_STEPS = 500;
const TYPING_PAUSE_MS = 1000;

let lastTyping: { path: string; snapshot: Snapshot; at: number } | undefined;

/** `crypto.randomUUID` is missing on a page served over plain HTTP. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Makes one undo step. */
export function replaceFiles(label: string, next: Version): void {
  useWorkspace.setState(({ snapshot, past }) => ({
    snapshot: next,
    past: [...past.slice(1 - MOST_STEPS), { label, snapshot }],
    future: [],
  }));
}

/** Makes one undo step. `archives` are those that the edits' files come from. */
export function edit(label: string, edits: readonly Edit[], archives: Snapshot['archives'] = new Map()): void {
  const { snapshot } = useWorkspace.getState();
  replaceFiles(label, {
    ...edited(snapshot, edits),
    archives: new Map([...snapshot.archives, ...archives]),
  });
}

/** Keys pressed without a pause make one undo step. */
export function type(path: string, text: string): void {
  const { snapshot } = useWorkspace.getState();
  const next = edited(snapshot, [{ op: 'write', path, content: { text } }]);
  const continues =
    lastTyping?.path === path && lastTyping.snapshot === snapshot && Date.now() - lastTyping.at < TYPING_PAUSE_MS;
  lastTyping = { path, snapshot: next, at: Date.now() };
  if (continues) useWorkspace.setState({ snapshot: next });
  else replaceFiles('typing', next);
}

export function travel(direction: 'undo' | 'redo'): void {
  const { snapshot, past, future } = useWorkspace.getState();
  const [from, to] = direction === 'undo' ? [past, future] : [future, past];
  const step = from.at(-1);
  if (!step) return;
  lastTyping = undefined;
  const [shorter, longer] = [from.slice(0, -1), [...to, { label: step.label, snapshot }]];
  useWorkspace.setState({
    snapshot: step.snapshot,
    ...(direction === 'undo' ? { past: shorter, future: longer } : { past: longer, future: shorter }),
  });
}

export function setOptions(changes: LoadOptions): void {
  useWorkspace.setState(({ options }) => ({ options: { ...options, ...changes } }));
}
