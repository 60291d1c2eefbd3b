import type { ReactNode } from 'react';
import { BREAKAGES } from '../../content/first-visit.ts';
import type { Breakage } from '../../content/first-visit.ts';
import { nodeAt } from '../../core/base/files/tree.ts';
import { positionAt } from '../../core/base/files/typing.ts';
import { show } from '../../state/session/viewing.ts';
import { edit, useWorkspace } from '../../state/session/workspace.ts';
import { Banner } from '../controls/Banner.tsx';
import { Button } from '../controls/Button.tsx';

export function BreakIt(): ReactNode {
  const actions = (
    <>
      <strong>Break it:</strong>
      {BREAKAGES.map((breakage) => (
        <BreakButton key={breakage.path} {...breakage} />
      ))}
    </>
  );
  return (
    <Banner actions={actions}>
      An <a href="#spec">Agent Plugin</a> is a folder of skills and MCP servers for AI agents. Drop or edit one, and see
      what a client loads.
    </Banner>
  );
}

/** A second press repairs it. */
function BreakButton({ label, path, sound, broken }: Breakage): ReactNode {
  const text = useWorkspace(({ snapshot }) => {
    const node = nodeAt(snapshot.root, path);
    return node?.kind === 'file' && 'text' in node.content ? node.content.text : '';
  });
  const isBroken = text.includes(broken);
  const [from, to] = isBroken ? [broken, sound] : [sound, broken];

  function toggle(): void {
    const start = positionAt(text, text.indexOf(from));
    edit(`${isBroken ? 'repairing' : 'breaking'} ${label}`, [
      { op: 'write', path, content: { text: text.replace(from, to) } },
    ]);
    show({ path, range: { start, end: { ...start, column: start.column + to.length } } });
  }

  return (
    <Button small aria-pressed={isBroken} disabled={!text.includes(from)} onClick={toggle}>
      {label}
    </Button>
  );
}
