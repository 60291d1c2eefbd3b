// Which folders are open and which row the keys act on, kept in step with the files and the editor.
import { useMemo, useState } from 'react';
import { isWithin, nodeAt, parentPath } from '../../core/base/files/tree.ts';
import { pathAfter } from '../../state/session/moves.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { useView } from '../../state/shell/view.ts';
import { neighbourOf, opensByDefault, rowsOf } from './rows.ts';
import type { Row } from './rows.ts';
import { haveSameShape, useShape } from './shape.ts';

interface TreeState {
  rows: Row[];
  /** Of the row that the keys act on. */
  index: number;
  focus: (path: string) => void;
  toggle: (row: Row) => void;
}

export function useTreeState(): TreeState {
  const root = useWorkspace(({ snapshot }) => snapshot.root);
  const shown = useView((state) => state.path);
  const reveal = useView((state) => state.reveal);
  const [toggled, setToggled] = useState<ReadonlyMap<string, boolean>>(new Map());
  const [focused, setFocused] = useState<string>();
  const [seen, setSeen] = useState<{ root: typeof root; shown?: string; reveal?: typeof reveal }>({ root });

  const isShownAnew = shown !== seen.shown || reveal !== seen.reveal;
  const shape = useShape(root);
  if (isShownAnew || root !== seen.root) {
    const moved = (path: string): string => pathAfter(seen.root, root, path);
    // After a move or a deletion the keyboard focus follows that row, whichever file the editor opens.
    const successor =
      focused === undefined || nodeAt(root, focused)
        ? undefined
        : nodeAt(root, moved(focused))
          ? moved(focused)
          : neighbourOf(seen.root, root, focused);
    const opened = new Map([...toggled].map(([path, isOpen]) => [moved(path), isOpen]));
    const arrivals = [successor, isShownAnew ? shown : undefined].filter((path) => path !== undefined);
    for (const path of arrivals)
      for (let above = parentPath(path); above !== ''; above = parentPath(above)) opened.set(above, true);
    setSeen({ root, shown, reveal });
    // A keystroke changes nothing here, and must not make the rows be built again.
    if (isShownAnew || !haveSameShape(seen.root, root)) setToggled(opened);
    setFocused(arrivals[0] ?? focused);
  }

  const rows = useMemo(
    () => rowsOf(shape, (path) => toggled.get(path) ?? opensByDefault(shape, path)),
    [shape, toggled],
  );
  // If a folder has closed over the row, the folder gets the focus.
  const index = useMemo(() => rows.findLastIndex(({ path }) => isWithin(focused ?? '', path)), [rows, focused]);
  return {
    rows,
    index: Math.max(0, index),
    focus: setFocused,
    toggle: ({ path, isOpen }) => setToggled(new Map(toggled).set(path, !isOpen)),
  };
}
