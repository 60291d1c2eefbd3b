// What the benchmark measures and uses. `run.js` builds this as the library is built.
export { loadPlugin } from '../src/core/index.ts';
export { readDirectory } from '../src/sources/node/directory.ts';
export { writePatch } from '../src/sources/patch/write.ts';
export { proxyFor } from '../test/support/github-proxy.ts';
export { GitHub } from '../test/support/github.ts';
