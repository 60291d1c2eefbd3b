// The oldest browsers that the site runs in, and the script that tells older ones so.
import type { Plugin } from 'vite';
import { compileScript } from './compile-script.ts';

/** Keep the features in `src/offline/start-check.ts` and the README in step with these. */
const OLDEST = { Chrome: 120, Edge: 120, Firefox: 125, Safari: 17 };

export const BROWSER_NAMES = Object.entries(OLDEST).map(([name, version]) => `${name} ${version}`);

const TARGET = [...BROWSER_NAMES, `iOS ${OLDEST.Safari}`].map((name) => name.toLowerCase().replace(' ', ''));

export function browsers(): Plugin {
  let fileName = '';
  return {
    name: 'browsers',
    apply: 'build',
    config: () => ({ build: { target: TARGET } }),
    async renderStart() {
      const BROWSERS = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(BROWSER_NAMES);
      const source = await compileScript('src/offline/start-check.ts', { BROWSERS });
      fileName = this.getFileName(this.emitFile({ type: 'asset', name: 'start-check.js', source }));
    },
    // Deferred scripts are fetched side by side and run in order, so the main script never waits for this one.
    transformIndexHtml: () => [{ tag: 'script', attrs: { defer: true, src: `./${fileName}` }, injectTo: 'body' }],
  };
}
