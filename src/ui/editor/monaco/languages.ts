import { language as markdown } from 'monaco-editor/languages/definitions/markdown/markdown';
import { createTokenizationSupport } from 'monaco-editor/languages/features/json/tokenization';
import { EXERCISE_FILE } from '../../../core/tools/exercise/file.ts';
import { monaco } from './monaco.ts';

/** Markdown that knows frontmatter. */
export const SKILL_LANGUAGE = 'skill';

export function registerLanguages(): void {
  const { languages } = monaco;
  languages.register({ id: 'json', extensions: ['.json', '.jsonc'] });
  languages.setTokensProvider('json', createTokenizationSupport(true));
  languages.setLanguageConfiguration('json', {
    brackets: [
      ['{', '}'],
      ['[', ']'],
    ],
    autoClosingPairs: ['{}', '[]', '""'].map((pair) => ({
      open: pair.charAt(0),
      close: pair.charAt(1),
      notIn: ['string'],
    })),
  });

  const fence = /^---[ \t]*$/;
  languages.register({ id: SKILL_LANGUAGE, filenames: ['SKILL.md'] });
  languages.setMonarchTokensProvider(SKILL_LANGUAGE, {
    ...markdown,
    start: 'first',
    tokenizer: {
      ...markdown.tokenizer,
      first: [
        [fence, { token: 'comment', switchTo: '@frontmatter', nextEmbedded: 'yaml' }],
        [/.*/, { token: '@rematch', switchTo: '@root' }],
      ],
      frontmatter: [[fence, { token: 'comment', switchTo: '@root', nextEmbedded: '@pop' }]],
    },
  });
}

export function languageOf(path: string): string {
  if (path === EXERCISE_FILE || /(^|\/)skill\.md$/i.test(path)) return SKILL_LANGUAGE;
  return (
    monaco.languages.getLanguages().find(({ extensions }) => extensions?.some((extension) => path.endsWith(extension)))
      ?.id ?? 'plaintext'
  );
}
