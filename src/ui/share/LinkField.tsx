import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { counted } from '../../core/base/text/wording.ts';
import { useResult } from '../../state/session/result.ts';
import { playgroundUrl } from '../../state/shell/embed.ts';
import { Button } from '../controls/Button.tsx';
import { CopyButton } from './CopyButton.tsx';
import { EmbedPanel } from './EmbedPanel.tsx';
import { markdownLink, readmeButton } from './snippets.ts';
import controls from '../controls/controls.module.css';
import styles from './share.module.css';

/** Up to this length, nobody needs to know it. */
const SHORT_LINK = 200;

interface LinkFieldProps {
  /** Undefined while the link is being rebuilt. */
  hash: string | undefined;
  caption: string;
  /** Where a README button leads. */
  readme?: string;
}

/** The link, and the ways to copy it. */
export function LinkField({ hash, caption, readme }: LinkFieldProps): ReactNode {
  const name = useResult(({ report }) => report?.outcome.name ?? '');
  const [isEmbedding, setIsEmbedding] = useState(false);
  const [blocked, setBlocked] = useState<string>();
  const url = hash === undefined ? '' : playgroundUrl + hash;
  const common = { disabled: hash === undefined, onBlocked: setBlocked };
  return (
    <>
      <div className={styles.link}>
        <input
          className={controls.input}
          type="text"
          aria-label="Link"
          readOnly
          value={url}
          onFocus={(event) => event.target.select()}
        />
        <CopyButton tone="primary" text={url} {...common}>
          Copy link
        </CopyButton>
      </div>
      <p className={controls.dim}>
        {url.length > SHORT_LINK && `${counted(url.length, 'character')}. `}
        {caption}
      </p>
      <div className={controls.row}>
        <CopyButton text={markdownLink(name, url)} {...common}>
          Copy Markdown
        </CopyButton>
        {readme && (
          <CopyButton text={readmeButton(playgroundUrl, playgroundUrl + readme)} onBlocked={setBlocked}>
            Copy README button
          </CopyButton>
        )}
        <Button
          icon={isEmbedding ? ChevronDown : ChevronRight}
          aria-expanded={isEmbedding}
          onClick={() => setIsEmbedding(!isEmbedding)}
        >
          Embed in a page
        </Button>
      </div>
      <EmbedPanel name={name} hash={hash} isOpen={isEmbedding} onBlocked={setBlocked} />
      {blocked !== undefined && (
        <label className={controls.field}>
          The browser blocked the clipboard, so copy it from here.
          <textarea
            className={controls.input}
            rows={3}
            readOnly
            value={blocked}
            onFocus={(event) => event.target.select()}
          />
        </label>
      )}
    </>
  );
}
