import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { baseName, parentPath, walk } from '../../core/base/files/tree.ts';
import { visible } from '../../core/base/text/wording.ts';
import { show } from '../../state/session/viewing.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { closeDialog } from '../../state/shell/dialog.ts';
import { Choices } from '../controls/Choices.tsx';
import { Modal } from '../controls/Modal.tsx';
import styles from './files.module.css';

export function GoToFile(): ReactNode {
  const root = useWorkspace(({ snapshot }) => snapshot.root);
  // Those nearest the top come first, so that `plugin` finds the manifest.
  const paths = useMemo(
    () =>
      [...walk(root)]
        .flatMap(([path, node]) => (node.kind === 'folder' ? [] : [{ path, depth: path.split('/').length }]))
        .toSorted((a, b) => a.depth - b.depth),
    [root],
  );
  return (
    <Modal title="Go to file" size="medium">
      <Choices
        label="File name"
        items={paths}
        textOf={({ path }) => path}
        render={({ path }) => (
          <span className={styles.found}>
            <strong>{visible(baseName(path))}</strong> {visible(parentPath(path))}
          </span>
        )}
        onChoose={({ path }) => {
          closeDialog();
          show({ path }, { focus: true });
        }}
      />
    </Modal>
  );
}
