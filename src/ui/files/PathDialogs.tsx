import { useId, useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { baseName, isWithin, joinPath, parentPath, walk } from '../../core/base/files/tree.ts';
import { Refusal } from '../../core/base/limits.ts';
import { asCode, visible } from '../../core/base/text/wording.ts';
import { createPath, movePath } from '../../state/features/edit/paths.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { FormDialog } from '../controls/FormDialog.tsx';
import controls from '../controls/controls.module.css';

const MOST_SUGGESTIONS = 500;

/** A name is relative to the folder. A name that starts with `/` is relative to the plugin's root. */
function pathIn(folder: string, name: string): string {
  if (name === '') throw new Refusal('Enter a name.');
  return name.startsWith('/') ? name.slice(1) : joinPath(folder, name);
}

function whereItGoes(folder: string): string {
  return folder === ''
    ? 'It is created in the plugin’s root folder. To put it in a subfolder, type a path such as `docs/name`.'
    : `It is created in ${asCode(`${folder}/`)}. Start the name with \`/\` to create it in the plugin’s root folder instead.`;
}

export function NewPathDialog({ kind, folder }: { kind: 'file' | 'folder'; folder: string }): ReactNode {
  return (
    <FormDialog
      title={`New ${kind}`}
      label="Name"
      help={whereItGoes(folder)}
      action="Create"
      onSubmit={(name) =>
        createPath(
          pathIn(folder, name),
          kind === 'file' ? { kind, content: { text: '' }, executable: false } : { kind },
        )
      }
    />
  );
}

export function NewLinkDialog({ folder }: { folder: string }): ReactNode {
  const [target, setTarget] = useState('');
  const id = useId();
  return (
    <FormDialog
      title="New symlink"
      label="Name"
      help={whereItGoes(folder)}
      action="Create"
      onSubmit={(name) => createPath(pathIn(folder, name), { kind: 'link', target: target.trim() })}
    >
      <div className={controls.field}>
        <label htmlFor={id}>Points to</label>
        <input
          id={id}
          className={controls.input}
          required
          pattern=".*\S.*"
          autoCapitalize="off"
          spellCheck={false}
          value={target}
          onChange={(event) => setTarget(event.target.value)}
        />
        <p>
          A path relative to the symlink’s folder, such as <code>../shared/notes.md</code>.
        </p>
      </div>
    </FormDialog>
  );
}

export function RenameDialog({ path }: { path: string }): ReactNode {
  return (
    <FormDialog
      title={`Rename ${visible(baseName(path))}`}
      label="Name"
      initial={baseName(path)}
      action="Rename"
      onSubmit={(name) => movePath(path, pathIn(parentPath(path), name))}
    />
  );
}

export function MoveDialog({ path }: { path: string }): ReactNode {
  const root = useWorkspace(({ snapshot }) => snapshot.root);
  const folders = useMemo(
    () => [...walk(root)].flatMap(([other, node]) => (node.kind === 'folder' && !isWithin(other, path) ? [other] : [])),
    [root, path],
  );
  return (
    <FormDialog
      title={`Move ${visible(baseName(path))}`}
      label="To the folder"
      help="Leave this empty for the plugin’s root folder. If the folder does not exist, it is created."
      initial={parentPath(path)}
      suggestions={folders.slice(0, MOST_SUGGESTIONS)}
      action="Move"
      onSubmit={(folder) => movePath(path, joinPath(folder.replaceAll(/^\.?\/|\/$/g, ''), baseName(path)))}
    />
  );
}
