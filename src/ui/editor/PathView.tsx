import { EyeOff, FileQuestion, Scissors } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { nodeAt } from '../../core/base/files/tree.ts';
import type { Content, FileNode } from '../../core/base/files/tree.ts';
import { LIMITS, OUR_LIMIT } from '../../core/base/limits.ts';
import { readView } from '../../state/features/edit/file-views.ts';
import type { FileView } from '../../state/features/edit/file-views.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { messageOf } from '../../state/shell/feedback.ts';
import { useView } from '../../state/shell/view.ts';
import { Banner } from '../controls/Banner.tsx';
import { Button } from '../controls/Button.tsx';
import { lazyLoad } from '../controls/lazy.tsx';
import { Placeholder } from './Placeholder.tsx';
import { TextEditor } from './TextEditor.tsx';

const BinaryView = lazyLoad(async () => (await import('./OtherViews.tsx')).BinaryView);
const FolderView = lazyLoad(async () => (await import('./OtherViews.tsx')).FolderView);
const LinkView = lazyLoad(async () => (await import('./OtherViews.tsx')).LinkView);

interface PathViewProps {
  wantsMonaco: boolean;
  readOnly?: boolean;
}

/** The open path, in the view that suits it. */
export function PathView({ wantsMonaco, readOnly = false }: PathViewProps): ReactNode {
  const path = useView((state) => state.path);
  const hasWorkspace = useWorkspace(({ workspace }) => workspace !== undefined);
  const node = useWorkspace(({ snapshot }) => (path === undefined ? undefined : nodeAt(snapshot.root, path)));
  if (path === undefined || !node)
    return (
      hasWorkspace && (
        <Placeholder icon={FileQuestion} title="No file is open" text="Select a file, or add a new one." />
      )
    );
  if (node.kind === 'link') return <LinkView key={path} path={path} target={node.target} readOnly={readOnly} />;
  if (node.kind === 'folder') return <FolderView path={path} folder={node} />;
  if (node.omitted === 'withheld') {
    return (
      <Placeholder
        icon={EyeOff}
        title="This file’s content was not shared"
        text="You opened this plugin from a share link. The link includes this file’s path, but its content was withheld."
      />
    );
  }
  return <FileContent path={path} node={node} wantsMonaco={wantsMonaco} readOnly={readOnly} />;
}

type View = FileView | { kind: 'unreadable'; why: string; retry: () => void };

function useFileView(content: Content): View | undefined {
  const [read, setRead] = useState<{ content: Content; view: View }>();
  const isRead = read?.content === content;
  useEffect(() => {
    if ('text' in content || isRead) return undefined;
    const controller = new AbortController();
    void readView(content, controller.signal)
      .catch((error: unknown): View => ({ kind: 'unreadable', why: messageOf(error), retry: () => setRead(undefined) }))
      .then((view) => controller.signal.aborted || setRead({ content, view }));
    return () => controller.abort();
  }, [content, isRead]);
  if ('text' in content) return { kind: 'text', text: content.text };
  return isRead ? read.view : undefined;
}

function FileContent({
  path,
  node,
  wantsMonaco,
  readOnly,
}: Required<PathViewProps> & { path: string; node: FileNode }): ReactNode {
  const view = useFileView(node.content);
  if (view?.kind === 'binary') return <BinaryView path={path} bytes={view.bytes} />;
  if (view?.kind === 'unreadable')
    return (
      <Placeholder icon={FileQuestion} title="This file cannot be read" text={view.why}>
        <Button onClick={view.retry}>Try again</Button>
      </Placeholder>
    );
  if (view?.kind === 'too-large') {
    return (
      <Placeholder
        icon={FileQuestion}
        title="This file is too large to show"
        text={`It is over ${LIMITS.fileBytes / 2 ** 20} MiB. It stays in the plugin unchanged. ${OUR_LIMIT}`}
      />
    );
  }
  return (
    <>
      {node.omitted && (
        <Banner tone="warning" icon={Scissors}>
          This is not the whole file: the share link shortened it, or replaced some values with <code>xxx</code>.
        </Banner>
      )}
      <TextEditor path={path} text={view?.text} wantsMonaco={wantsMonaco} readOnly={readOnly} />
    </>
  );
}
