// Vite closes its runner once this module has loaded, so `main` runs here, where `import()` still works.
import { resolve } from 'node:path';

const script = await import(/* @vite-ignore */ resolve(process.argv[2]));
await script.main();
