// A marketplace above a plugin opens in the folder that has it, where its own findings are.
import { create } from 'zustand';
import { nodeAt, parentPath, pathFromTop } from '../../../core/base/files/tree.ts';
import { fileOf } from '../../../core/report/places.ts';
import type { Location } from '../../../core/report/types.ts';
import { router } from '../../routing/navigation.ts';
import type { Arrival } from '../../session/entering.ts';
import { hasFolder } from '../../session/revision.ts';
import { show } from '../../session/viewing.ts';
import { fallbackName, sessions, useWorkspace } from '../../session/workspace.ts';
import { showPane, useView } from '../../shell/view.ts';

type OpenState = ReturnType<typeof useWorkspace.getState>;

/** The plugin that the open marketplace was reached from, and the file that was in view there. */
export const useWayBack = create<{ plugin?: Arrival['plugin']; path?: string }>(() => ({}));

const forget = (): void => useWayBack.setState({}, true);

useWorkspace.subscribe(({ signal }, before) => signal !== before.signal && forget());
useView.subscribe(({ isOverview }, before) => isOverview && !before.isOverview && forget());

/** Whether the workspace has the file of a place in the open plugin, or above it. */
export function canShow({ snapshot, session }: OpenState, place: Location): boolean {
  const path = fileOf(place);
  if (!path.startsWith('../')) return nodeAt(snapshot.root, path) !== undefined;
  return (
    session !== undefined && nodeAt(session.revision.root, pathFromTop(session.revision.folder, path)) !== undefined
  );
}

/** `place` starts at `folder`, with one `../` or more. */
export function openAbove(folder: string, place: Location): void {
  if (place.path.startsWith('../')) return openAbove(parentPath(folder), { ...place, path: place.path.slice(3) });
  const name = sessions.current?.workspace.name ?? '';
  router.goWithin({ isOverview: false, plugin: { folder, name }, place });
  showPane('editor');
}

/** Takes the user to a place in the open plugin, or above it. */
export function goToPlace(place: Location): void {
  const folder = sessions.current?.revision.folder;
  if (folder === undefined || !place.path.startsWith('../')) return show(place, { focus: true });
  const state = useWorkspace.getState();
  const from = {
    plugin: { folder, name: fallbackName(state), entry: state.options.entry },
    path: useView.getState().path,
  };
  openAbove(folder, place);
  useWayBack.setState(from);
}

export function goBack(): void {
  const { plugin, path } = useWayBack.getState();
  if (plugin && sessions.current && hasFolder(sessions.current.revision, plugin.folder))
    router.goWithin({ isOverview: false, plugin, place: path === undefined ? undefined : { path } });
}
