import type { ReactNode } from 'react';
import { counted } from '../../core/base/text/wording.ts';
import { fits } from '../../state/features/share/sharing.ts';
import type { Depth, LinkChoice } from '../../state/features/share/sharing.ts';
import { playgroundUrl } from '../../state/shell/embed.ts';
import { Checkbox } from '../controls/Checkbox.tsx';
import controls from '../controls/controls.module.css';
import styles from './share.module.css';

const DEPTH_WORDS: Record<Depth, [title: string, detail: string]> = {
  everything: ['Everything', 'Every file, except credential files and what git ignores in a folder.'],
  loader: [
    'What clients load',
    'Manifests, servers, hooks, commands, agents and each SKILL.md. Other files are listed by path only.',
  ],
  frontmatter: [
    'Frontmatter only',
    'Manifests, servers, hooks and the frontmatter of skills, commands and agents. Other files are listed only if they affect the result.',
  ],
};

interface DepthChoiceProps {
  choices: readonly LinkChoice[];
  chosen: Depth | undefined;
  onChoose: (depth: Depth) => void;
}

/** How much goes into the link. While the default link fits, the only choice is to add every file. */
export function DepthChoice({ choices, chosen, onChoose }: DepthChoiceProps): ReactNode {
  const usual = choices.find(({ depth }) => depth === 'loader');
  if (usual && fits(playgroundUrl, usual) && chosen !== 'frontmatter') {
    const canAdd = usual.optional.length > 0 && choices.some(({ depth, root }) => depth === 'everything' && root);
    return (
      (canAdd || chosen === 'everything') && (
        <Checkbox checked={chosen === 'everything'} onChange={(checked) => onChoose(checked ? 'everything' : 'loader')}>
          Include all files, such as scripts and docs
        </Checkbox>
      )
    );
  }
  return (
    <fieldset className={styles.depths}>
      <legend>What the link includes</legend>
      {choices.map((one) => (
        <label key={one.depth} className={controls.card}>
          <input
            type="radio"
            name="depth"
            checked={one.depth === chosen}
            disabled={!one.root}
            onChange={() => onChoose(one.depth)}
          />
          <strong>{DEPTH_WORDS[one.depth][0]}</strong>
          <span className={styles.size} data-fits={fits(playgroundUrl, one)}>
            {one.hash === undefined ? 'Too large' : counted(playgroundUrl.length + one.hash.length, 'character')}
          </span>
          <span className={styles.detail}>{DEPTH_WORDS[one.depth][1]}</span>
        </label>
      ))}
    </fieldset>
  );
}
