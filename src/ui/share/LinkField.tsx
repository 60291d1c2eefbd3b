import { useState } from 'react';
import type { ReactNode } from 'react';
import { counted } from '../../core/base/text/wording.ts';
import { useResult } from '../../state/session/result.ts';
import { playgroundUrl } from '../../state/shell/embed.ts';
import { CopyButton } from './CopyButton.tsx';
import { frameSnippet, markdownLink, readmeButton } from './snippets.ts';
import type { FrameOptions } from './snippets.ts';
import controls from '../controls/controls.module.css';
import styles from './share.module.css';

const THEMES = ['system', 'light', 'dark'] as const;

interface LinkFieldProps {
  /** Left out while the link is being made again. */
  hash: string | undefined;
  says: string;
  /** Its Markdown is a button for a README. */
  isForReadme?: boolean;
}

/** The link, and the three ways to copy it. */
export function LinkField({ hash, says, isForReadme = false }: LinkFieldProps): ReactNode {
  const name = useResult(({ report }) => report?.outcome.name ?? '');
  const [frame, setFrame] = useState<FrameOptions>({ theme: 'system', readOnly: false, hidesResult: false });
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
        {counted(url.length, 'character')}. {says}
      </p>
      <div className={controls.row}>
        <CopyButton text={isForReadme ? readmeButton(playgroundUrl, url) : markdownLink(name, url)} {...common}>
          {isForReadme ? 'Copy README button' : 'Copy Markdown'}
        </CopyButton>
        <CopyButton text={frameSnippet(name, playgroundUrl, hash ?? '', frame)} {...common}>
          Copy iframe
        </CopyButton>
        <div className={styles.frame} role="group" aria-label="Options of the iframe">
          <span>with</span>
          <select
            aria-label="Theme"
            value={frame.theme}
            onChange={(event) => setFrame({ ...frame, theme: THEMES[event.target.selectedIndex] ?? 'system' })}
          >
            {THEMES.map((theme) => (
              <option key={theme} value={theme}>
                {theme === 'system' ? 'page’s' : theme} theme
              </option>
            ))}
          </select>
          <label className={controls.check}>
            <input
              type="checkbox"
              checked={frame.readOnly}
              onChange={(event) => setFrame({ ...frame, readOnly: event.target.checked })}
            />
            read-only
          </label>
          <label className={controls.check}>
            <input
              type="checkbox"
              checked={frame.hidesResult}
              onChange={(event) => setFrame({ ...frame, hidesResult: event.target.checked })}
            />
            hide the result
          </label>
        </div>
      </div>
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
