// Loads one folder in a process of its own, and prints by how many MB that raised the process's peak memory.
import { loadPlugin } from '../dist/library/index.js';
import { readDirectory } from '../dist/library/node.js';

const before = process.memoryUsage().rss;
await loadPlugin(await readDirectory(process.argv[2]));
console.log((process.resourceUsage().maxRSS * 1024 - before) / 1e6);
