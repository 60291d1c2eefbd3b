import { normaliseName } from '../../core/spec/names.ts';

export interface FrameOptions {
  theme: 'system' | 'light' | 'dark';
  readOnly: boolean;
  hidesResult: boolean;
}

// The name is untrusted. Normalising it removes any Markdown or HTML.
function titleFor(name: string): string {
  return `${normaliseName(name, 'plugin') || 'A plugin'} in the Agent Plugins Playground`;
}

function target(url: string): string {
  return url.replaceAll('(', '%28').replaceAll(')', '%29');
}

export function markdownLink(name: string, url: string): string {
  return `[${titleFor(name)}](${target(url)})`;
}

/** The playground serves the image, so no third party learns who reads the README. */
export function readmeButton(base: string, url: string): string {
  return `[![Open in the Agent Plugins Playground](${target(new URL('button.svg', base).href)})](${target(url)})`;
}

export function frameSnippet(
  name: string,
  base: string,
  hash: string,
  { theme, readOnly, hidesResult }: FrameOptions,
): string {
  const query = ['embed', theme !== 'system' && `theme=${theme}`, readOnly && 'readonly', hidesResult && 'hide-result']
    .filter(Boolean)
    .join('&amp;');
  const style = 'max-width: 100%; border: 1px solid #8884; border-radius: 8px';
  return `<iframe src="${base}?${query}${hash}" title="${titleFor(name)}" width="700" height="420" loading="lazy" style="${style}"></iframe>`;
}
