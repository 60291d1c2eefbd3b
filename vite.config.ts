import { createRequire } from 'node:module';
import { relative } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { BUILD_TARGET } from './scripts/browsers.ts';
import { withInlineScript } from './scripts/inline-script.ts';
import { licenses } from './scripts/licenses.ts';
import { head, serviceWorker } from './scripts/site-plugins.ts';

const ENTITY_DECODER = 'decode-named-character-reference';

const { collectLicenses, writeLicenses } = licenses();

/** What a workflow's `uses` calls this build's action. Only a build in the project's own repository knows. */
function actionAddress(): string {
  const { GITHUB_REPOSITORY, GITHUB_SHA, GITHUB_WORKSPACE = process.cwd() } = process.env;
  // Installing from git builds too, and in someone's CI these variables name their repository.
  const isOurs = relative(GITHUB_WORKSPACE, process.cwd()) === '';
  return isOurs && GITHUB_REPOSITORY ? `${GITHUB_REPOSITORY}@${GITHUB_SHA ?? 'main'}` : '';
}

export default defineConfig({
  define: { ACTION_ADDRESS: JSON.stringify(actionAddress()) },
  // Relative addresses, so that the site works from any sub-path.
  base: './',
  // micromark's decoder of entities uses `document` in its build for browsers, and a worker has none.
  resolve: { alias: { [ENTITY_DECODER]: createRequire(import.meta.url).resolve(ENTITY_DECODER) } },
  plugins: [react(), head(), withInlineScript(), collectLicenses(), writeLicenses(), serviceWorker()],
  worker: { format: 'es', plugins: () => [collectLicenses()] },
  build: {
    outDir: 'dist/site',
    target: BUILD_TARGET,
    // The content security policy allows no `data:` fonts.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 4000,
  },
});
