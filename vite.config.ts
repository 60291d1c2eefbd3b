import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { browsers } from './scripts/browsers.ts';
import { licenses } from './scripts/licenses.ts';
import { retryImports } from './scripts/retry-imports.ts';
import { head, serviceWorker } from './scripts/site-plugins.ts';

const { collectLicenses, writeLicenses } = licenses();

export default defineConfig({
  // Relative addresses, so that the site works from any sub-path.
  base: './',
  plugins: [react(), head(), browsers(), retryImports(), collectLicenses(), writeLicenses(), serviceWorker()],
  worker: { format: 'es', plugins: () => [retryImports(), collectLicenses()] },
  build: {
    outDir: 'dist/site',
    // The content security policy allows no `data:` fonts.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 4000,
  },
});
