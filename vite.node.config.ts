// Builds the command line and the library. What they import from `dependencies` stays outside the bundle.
import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    rolldownOptions: {
      input: { cli: 'src/cli/main.ts', index: 'src/core/index.ts', node: 'src/sources/node/index.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
