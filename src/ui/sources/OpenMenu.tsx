import { FolderOpen } from 'lucide-react';
import { useRef } from 'react';
import type { ChangeEvent, ReactNode } from 'react';
import { prepareToOpen, receiveFiles } from '../../state/features/open/intake.ts';
import { Menu } from '../controls/Menu.tsx';

export const FILE_INPUT_ID = 'open-file';

export function takeFiles({ target }: ChangeEvent<HTMLInputElement>): File[] {
  const files = [...(target.files ?? [])];
  // So that choosing the same file again is a change too.
  target.value = '';
  return files;
}

export function OpenMenu({ iconOnly }: { iconOnly: boolean }): ReactNode {
  const fileInput = useRef<HTMLInputElement>(null);
  const folderInput = useRef<HTMLInputElement>(null);
  const onChange = (event: ChangeEvent<HTMLInputElement>): void => receiveFiles(takeFiles(event));
  return (
    <>
      <Menu
        name="Open"
        icon={FolderOpen}
        label={iconOnly ? 'Open' : undefined}
        groups={async () => (await import('./open-menu.ts')).openGroups(fileInput.current, folderInput.current)}
      >
        {!iconOnly && 'Open'}
      </Menu>
      <input
        ref={fileInput}
        id={FILE_INPUT_ID}
        hidden
        type="file"
        multiple
        accept=".zip,.json,.md"
        onClick={prepareToOpen}
        onChange={onChange}
      />
      <input
        ref={folderInput}
        hidden
        type="file"
        {...{ webkitdirectory: '' }}
        onClick={prepareToOpen}
        onChange={onChange}
      />
    </>
  );
}
