// Keeps the view on the open plugin's files and outcomes.
import { editsBetween } from '../../core/base/files/edits.ts';
import { nodeAt, walk } from '../../core/base/files/tree.ts';
import type { FolderNode } from '../../core/base/files/tree.ts';
import { asCode } from '../../core/base/text/wording.ts';
import { fileOf, focusOf, outcomeAt } from '../../core/report/places.ts';
import type { Location, Outcome, Position } from '../../core/report/types.ts';
import { askToConfirm, notify, useFeedback } from '../shell/feedback.ts';
import { NO_VIEW, useView } from '../shell/view.ts';
import { afterUndoOrRedo, nextStep } from './history.ts';
import type { Direction } from './history.ts';
import { pathAfter } from './moves.ts';
import { useResult } from './result.ts';
import { pluginOf } from './revision.ts';
import { changeOpen, fallbackName, sessions, useWorkspace } from './workspace.ts';

function selectionAt(path: string | undefined, cursor: Position | undefined): string | undefined {
  const { report } = useResult.getState();
  return report && path !== undefined ? outcomeAt(report.outcome, path, cursor)?.id : undefined;
}

// A file can be opened before there is a report to find its row in.
useResult.subscribe(({ report }, before) => {
  if (report && !before.report) useView.setState(({ path, cursor }) => ({ selected: selectionAt(path, cursor) }));
});

// The view follows a move, whatever made it: a rename, a fix, an undo.
useWorkspace.subscribe(({ snapshot }, before) => {
  const moved = (path: string | undefined): string | undefined =>
    path && pathAfter(before.snapshot.root, snapshot.root, path);
  const { path, folder } = useView.getState();
  if (moved(path) !== path || moved(folder) !== folder) useView.setState({ path: moved(path), folder: moved(folder) });
});

/** Opens a place in the editor. With `focus`, the user is taken there too. `isPicked` is false if the user did not ask. */
export function show(location: Location, { focus = false, isPicked = true } = {}): void {
  const path = fileOf(location);
  const { range } = location;
  const cursor = range?.start;
  useView.setState({
    path,
    folder: undefined,
    cursor,
    reveal: { path, range, focus },
    selected: selectionAt(path, cursor),
    ...(isPicked && useView.getState().editor === 'idle' && { editor: 'picked' }),
    ...(focus && { pane: 'editor' }),
  });
}

export function select(outcome: Outcome): void {
  const place = focusOf(outcome);
  if (nodeAt(useWorkspace.getState().snapshot.root, fileOf(place))) show(place);
  useView.setState({ selected: outcome.id });
}

export function moveCursor(cursor: Position): void {
  useView.setState(({ path }) => ({ cursor, selected: selectionAt(path, cursor) }));
}

/** After a change that the user did not type: shows a file that it touched, unless the open one is among them. */
export function followChange(before: FolderNode): void {
  const { root } = useWorkspace.getState().snapshot;
  const { path } = useView.getState();
  const touched = editsBetween(before, root).flatMap((edit) =>
    edit.op === 'put' && edit.entry.kind !== 'folder' ? [edit.path] : [],
  );
  if (path !== undefined && touched.includes(path)) return;
  const isGone = path !== undefined && !nodeAt(root, path);
  const moved = isGone ? touched.find((other) => nodeAt(root, other) === nodeAt(before, path)) : undefined;
  const next =
    moved ??
    touched.find((other) => /(^|\/)(SKILL\.md|plugin\.json|mcp\.json)$/.test(other)) ??
    touched[0] ??
    (isGone || path === undefined ? firstFileIn(root) : path);
  if (next === undefined) useView.setState(NO_VIEW);
  else if (next !== path) show({ path: next }, { isPicked: false });
}

export function firstFileIn(root: FolderNode): string | undefined {
  if (root.children.has('plugin.json')) return 'plugin.json';
  for (const [path, node] of walk(root)) if (node.kind === 'file') return path;
  return undefined;
}

export function stepHistory(direction: Direction): void {
  const step = nextStep(sessions.current, direction);
  if (!step) return;
  const { signal } = useWorkspace.getState();
  const take = (): void => {
    changeOpen((session) => afterUndoOrRedo(session, direction));
    if (signal.aborted && step.before.folder === step.after.folder) {
      useView.setState(NO_VIEW);
      notify({
        tone: 'info',
        text: `That change was in ${asCode(fallbackName(useWorkspace.getState()))}, which is now open.`,
      });
    }
    followChange(pluginOf(direction === 'undo' ? step.after : step.before).root);
  };
  if (!step.isFromOtherTab || direction === 'redo') return take();
  if (useFeedback.getState().question) return;
  void askToConfirm({
    title: 'Undo another tab’s changes?',
    text: 'The next step to undo was made in another tab. Redo brings it back.',
    label: 'Undo them',
    tone: 'danger',
  }).then((isConfirmed) => isConfirmed && nextStep(sessions.current, direction) === step && take());
}
