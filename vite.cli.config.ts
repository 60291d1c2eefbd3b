// Builds the command line so that it starts quickly: all that `check` needs is one CommonJS file, with its bytecode.
import { defineConfig } from 'vite';
import { bytecode } from './scripts/bytecode.ts';

export default defineConfig({
  publicDir: false,
  plugins: [bytecode()],
  // The page's build of each library, as in `vite.library.config.ts`.
  ssr: { noExternal: true, resolve: { conditions: ['module'], mainFields: ['module', 'main'] } },
  build: {
    ssr: true,
    ssrEmitAssets: true,
    target: 'node20',
    outDir: 'dist/node',
    license: { fileName: 'third-party-licenses.md' },
    rolldownOptions: {
      input: { cli: 'src/cli/launcher.ts', main: 'src/cli/main.ts' },
      preserveEntrySignatures: 'allow-extension',
      output: {
        format: 'cjs',
        strict: true,
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
        // A smaller source in ASCII is read faster. Its lines and its functions' names stay, for stack traces.
        charset: 'ascii',
        minify: { compress: true, mangle: { keepNames: true }, codegen: { removeWhitespace: false } },
        comments: false,
      },
    },
  },
});
