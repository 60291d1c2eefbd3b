// Builds the library. What it imports from `dependencies` stays outside the bundle.
import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  // Its build for Node looks into `process.env` for every token, which is slow. This takes the one that the page has.
  ssr: { noExternal: ['yaml'], resolve: { conditions: ['module'] } },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/library',
    license: { fileName: 'third-party-licenses.md' },
    rolldownOptions: {
      input: { index: 'src/core/index.ts', node: 'src/sources/node/index.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
