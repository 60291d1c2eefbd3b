// Runs the `main` of a script that is written in TypeScript, which Node 20 cannot do by itself.
import { runnerImport } from 'vite';

const { module } = await runnerImport(process.argv[2], { logLevel: 'error' });
await module.main();
