import type { ReactNode } from 'react';
import { counted } from '../../core/base/text/wording.ts';
import type { OutcomeOf } from '../../core/report/types.ts';
import { useNotCarried } from '../../state/features/edit/not-carried.ts';
import { openPluginKey, useWorkspace } from '../../state/session/workspace.ts';
import { openDialog } from '../../state/shell/dialog.ts';
import { Button } from '../controls/Button.tsx';
import { focusHeadingAbove } from '../outcomes/selection.ts';
import styles from './convert.module.css';

export function ConvertOffer({ plugin, isOffered }: { plugin: OutcomeOf<'plugin'>; isOffered: boolean }): ReactNode {
  const key = useWorkspace(openPluginKey);
  const lost = useNotCarried((byPlugin) => byPlugin[key ?? '']) ?? [];
  return (
    <>
      {plugin.format === 'portable' && lost.length > 0 && (
        <div className={styles.offer}>
          <Button small onClick={() => openDialog({ kind: 'not-carried', items: lost })}>
            Show the list
          </Button>
          {counted(lost.length, 'item')} could not be converted.
        </div>
      )}
      {isOffered && (
        <div className={styles.offer}>
          <Button
            small
            tone="primary"
            onClick={({ currentTarget }) => {
              focusHeadingAbove(currentTarget);
              openDialog({ kind: 'convert' });
            }}
          >
            Convert…
          </Button>
          To the Agent Plugins format, with a preview first.
        </div>
      )}
    </>
  );
}
