import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { head, serviceWorker } from './scripts/site-plugins.ts';

export default defineConfig({
  // Relative addresses, so that the site works from any sub-path.
  base: './',
  plugins: [react(), head(), serviceWorker()],
  worker: { format: 'es' },
  build: {
    outDir: 'dist/site',
    // The content security policy allows no `data:` fonts.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 4000,
    license: { fileName: 'third-party-licenses.md' },
  },
});
