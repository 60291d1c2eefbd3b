import type { Theme } from '../../../state/shell/theme.ts';
import { monaco } from './monaco.ts';

/** Builds Monaco's theme from the page's own colours, as they are now. */
export function applyTheme(theme: Theme): void {
  const style = getComputedStyle(document.documentElement);
  // The build shortens `#ffffff`, and Monaco takes only six digits.
  const colour = (token: string): string =>
    style
      .getPropertyValue(`--${token}`)
      .trim()
      .replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');
  const tokens = {
    text: ['', 'delimiter', 'operators', 'identifier', 'variable'],
    accent: ['keyword', 'type', 'string.key.json', 'tag', 'string.link'],
    loads: ['string', 'attribute.value'],
    warning: ['number', 'keyword.json', 'keyword.yaml', 'regexp'],
    dim: ['comment', 'meta'],
  };
  monaco.editor.defineTheme('page', {
    base: theme === 'dark' ? 'vs-dark' : 'vs',
    inherit: false,
    rules: [
      ...Object.entries(tokens).flatMap(([name, kinds]) =>
        kinds.map((token) => ({ token, foreground: colour(name).slice(1) })),
      ),
      { token: 'strong', fontStyle: 'bold' },
      { token: 'emphasis', fontStyle: 'italic' },
    ],
    colors: {
      'editor.background': colour('surface'),
      'editor.foreground': colour('text'),
      'editor.lineHighlightBackground': colour('sunken'),
      'editor.lineHighlightBorder': colour('sunken'),
      'editor.selectionBackground': `${colour('accent')}33`,
      'editor.inactiveSelectionBackground': `${colour('accent')}1c`,
      'editorLineNumber.foreground': colour('dim'),
      'editorLineNumber.activeForeground': colour('text'),
      'editorOverviewRuler.errorForeground': colour('fails'),
      'editorOverviewRuler.warningForeground': colour('warning'),
      'editorError.foreground': colour('fails'),
      'editorWarning.foreground': colour('warning'),
      'editorInfo.foreground': colour('dim'),
      'editorWidget.background': colour('surface'),
      'editorWidget.border': colour('line-strong'),
      'editorSuggestWidget.selectedBackground': colour('accent-fill'),
      'editorSuggestWidget.selectedForeground': colour('text'),
      'editorSuggestWidget.selectedIconForeground': colour('text'),
      'editorSuggestWidget.focusHighlightForeground': colour('accent'),
      'editorSuggestWidget.highlightForeground': colour('accent'),
      'editorHoverWidget.border': colour('line-strong'),
      'menu.background': colour('surface'),
      'menu.foreground': colour('text'),
      'editorActionList.focusBackground': colour('accent-fill'),
      'editorActionList.focusForeground': colour('text'),
      'textLink.foreground': colour('accent'),
      focusBorder: colour('accent'),
    },
  });
  monaco.editor.setTheme('page');
}
