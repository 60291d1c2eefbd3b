// Runs the `main` of a script that is written in TypeScript, which Node 20 cannot do by itself.
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

await runnerImport(fileURLToPath(new URL('run-main.js', import.meta.url)), { logLevel: 'error' });
