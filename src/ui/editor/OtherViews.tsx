// Views of what is not text.
import { Binary, FileSymlink, Folder } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { resolvePath } from '../../core/base/files/resolve.ts';
import { baseName, joinPath, sortedChildren } from '../../core/base/files/tree.ts';
import type { FolderNode } from '../../core/base/files/tree.ts';
import { asCode, counted, visible } from '../../core/base/text/wording.ts';
import { setLinkTarget } from '../../state/features/edit/paths.ts';
import { show } from '../../state/session/viewing.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { Button } from '../controls/Button.tsx';
import { Placeholder } from './Placeholder.tsx';
import controls from '../controls/controls.module.css';
import styles from './editor.module.css';

const MOST_LISTED = 12;

export function FolderView({ path, folder }: { path: string; folder: FolderNode }): ReactNode {
  const { size } = folder.children;
  return (
    <Placeholder
      icon={Folder}
      title={`${visible(baseName(path))}/`}
      text={`A folder with ${counted(size, 'item')}.${size > MOST_LISTED ? ` These are the first ${MOST_LISTED}.` : ''}`}
    >
      <div className={styles.children}>
        {sortedChildren(folder)
          .slice(0, MOST_LISTED)
          .map(([name, node]) => (
            <Button key={name} small onClick={() => show({ path: joinPath(path, name) })}>
              {visible(name) + (node.kind === 'folder' ? '/' : '')}
            </Button>
          ))}
      </div>
    </Placeholder>
  );
}

const LINK_FAULTS = {
  escapes: 'It points outside the plugin, so a client will not follow it.',
  loops: 'It leads to a loop of symlinks, so it never reaches a file.',
  dangles: 'Its target does not exist.',
  missing: 'Its target does not exist.',
};

export function LinkView({ path, target, readOnly }: { path: string; target: string; readOnly: boolean }): ReactNode {
  const root = useWorkspace(({ snapshot }) => snapshot.root);
  const [typed, setTyped] = useState(target);
  const [shown, setShown] = useState(target);
  if (shown !== target) {
    setShown(target);
    setTyped(target);
  }
  const end = resolvePath(root, path);
  function commit(): void {
    if (typed !== target && typed !== '') setLinkTarget(path, typed);
  }
  return (
    <Placeholder
      icon={FileSymlink}
      title="A symlink"
      text={
        'path' in end
          ? end.path === ''
            ? 'It points to the plugin’s root folder.'
            : `It points to ${asCode(end.path)}, inside the plugin.`
          : LINK_FAULTS[end.kind]
      }
    >
      <form
        className={styles.target}
        onSubmit={(event) => {
          event.preventDefault();
          commit();
        }}
      >
        <input
          className={controls.input}
          aria-label="Points to"
          required
          readOnly={readOnly}
          spellCheck={false}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          onBlur={commit}
        />
        {typed !== target && (
          <Button type="submit" onMouseDown={(event) => event.preventDefault()}>
            Change target
          </Button>
        )}
        {typed === target && 'path' in end && end.path !== '' && (
          <Button onClick={() => show({ path: end.path })}>Open target</Button>
        )}
      </form>
    </Placeholder>
  );
}

// SVG is not among them: it is markup, and is shown as text.
const PICTURE = /\.(png|jpe?g|gif|webp|avif|ico|bmp)$/i;
const BYTES_SHOWN = 64;

export function BinaryView({ path, bytes }: { path: string; bytes: Uint8Array }): ReactNode {
  const [picture, setPicture] = useState<string>();
  useEffect(() => {
    if (!PICTURE.test(path)) return undefined;
    const reader = new FileReader();
    reader.addEventListener('load', () => typeof reader.result === 'string' && setPicture(reader.result));
    reader.readAsDataURL(new Blob([bytes.slice()], { type: 'image/png' }));
    return () => {
      reader.abort();
      setPicture(undefined);
    };
  }, [path, bytes]);
  const hex = Array.from(
    bytes.slice(0, BYTES_SHOWN),
    (byte, index) => byte.toString(16).padStart(2, '0') + (index % 16 === 15 ? '\n' : ' '),
  );
  const isMeantAsText = /\.(md|json|txt|ya?ml)$/i.test(path);
  const advice = isMeantAsText
    ? 'Save it as UTF-8 in your editor, and drop it here again.'
    : 'It cannot be edited here, and stays in the plugin unchanged.';
  return (
    <Placeholder
      icon={Binary}
      title={isMeantAsText ? 'This is not UTF-8 text' : picture ? 'A picture' : 'A binary file'}
      text={`${counted(bytes.length, 'byte')}. ${advice}`}
    >
      {picture ? (
        <img
          className={styles.picture}
          src={picture}
          alt={visible(baseName(path))}
          onError={() => setPicture(undefined)}
        />
      ) : (
        <pre className={styles.hex}>{hex}</pre>
      )}
    </Placeholder>
  );
}
