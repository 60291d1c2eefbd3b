import { testBrowserPath, installOptionalPrograms } from './programs.js';

console.log(`The browser tests use ${testBrowserPath()}.`);
installOptionalPrograms();
