import { chromePath, installOptionalPrograms } from './programs.js';

console.log(`The browser tests use ${chromePath()}.`);
installOptionalPrograms();
