import { useState } from 'react';
import type { ReactNode } from 'react';
import { playgroundUrl } from '../../state/shell/embed.ts';
import { Checkbox } from '../controls/Checkbox.tsx';
import { CopyButton } from './CopyButton.tsx';
import { frameSnippet } from './snippets.ts';
import type { FrameOptions } from './snippets.ts';
import controls from '../controls/controls.module.css';
import styles from './share.module.css';

const THEMES = ['system', 'light', 'dark'] as const;
const THEME_LABELS = { system: 'Same as your page', light: 'Light', dark: 'Dark' };

interface EmbedPanelProps {
  name: string;
  hash: string | undefined;
  isOpen: boolean;
  onBlocked: (text: string) => void;
}

/** "Copy iframe" and the options that change what it copies. */
export function EmbedPanel({ name, hash, isOpen, onBlocked }: EmbedPanelProps): ReactNode {
  const [frame, setFrame] = useState<FrameOptions>({ theme: 'system', readOnly: false, hidesResult: false });
  if (!isOpen) return null;
  return (
    <div className={styles.embed} role="group" aria-label="Embed in a page">
      <label className={controls.check}>
        Theme
        <select
          value={frame.theme}
          onChange={({ target }) => setFrame({ ...frame, theme: THEMES[target.selectedIndex] ?? 'system' })}
        >
          {THEMES.map((theme) => (
            <option key={theme} value={theme}>
              {THEME_LABELS[theme]}
            </option>
          ))}
        </select>
      </label>
      <Checkbox checked={frame.readOnly} onChange={(checked) => setFrame({ ...frame, readOnly: checked })}>
        Make it read-only
      </Checkbox>
      <Checkbox checked={frame.hidesResult} onChange={(checked) => setFrame({ ...frame, hidesResult: checked })}>
        Hide the result until the reader asks for it
      </Checkbox>
      <CopyButton
        text={frameSnippet(name, playgroundUrl, hash ?? '', frame)}
        disabled={hash === undefined}
        onBlocked={onBlocked}
      >
        Copy iframe
      </CopyButton>
    </div>
  );
}
