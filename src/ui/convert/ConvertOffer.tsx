import type { ReactNode } from 'react';
import { counted } from '../../core/base/text/wording.ts';
import type { OutcomeOf } from '../../core/report/types.ts';
import type { Offer } from '../../core/tools/convert/offer.ts';
import { useNotCarried } from '../../state/features/edit/not-carried.ts';
import { openPluginKey, useWorkspace } from '../../state/session/workspace.ts';
import { openDialog } from '../../state/shell/dialog.ts';
import { Button } from '../controls/Button.tsx';
import { focusHeadingAbove } from '../outcomes/selection.ts';
import styles from './convert.module.css';

const WORDS: Record<Offer, string> = {
  whole: 'Bring it over to Agent Plugins, with a preview first.',
  servers: 'Bring the servers over from .mcp.json.',
  leftovers: 'See what only its other layouts have.',
};

export function ConvertOffer({ plugin, offer }: { plugin: OutcomeOf<'plugin'>; offer: Offer | undefined }): ReactNode {
  const key = useWorkspace(openPluginKey);
  const lost = useNotCarried((byPlugin) => byPlugin[key ?? '']) ?? [];
  return (
    <>
      {plugin.format === 'portable' && lost.length > 0 && (
        <div className={styles.offer}>
          <Button small onClick={() => openDialog({ kind: 'not-carried', items: lost })}>
            Show losses
          </Button>
          The conversion left {counted(lost.length, 'thing')} behind.
        </div>
      )}
      {offer && (
        <div className={styles.offer}>
          <Button
            small
            tone={offer === 'leftovers' ? undefined : 'primary'}
            onClick={({ currentTarget }) => {
              focusHeadingAbove(currentTarget);
              openDialog({ kind: 'convert' });
            }}
          >
            Convert…
          </Button>
          {WORDS[offer]}
        </div>
      )}
    </>
  );
}
