// Does one job in a process of its own, and prints by how many MB that raised the process's peak memory.
import { JOBS } from './jobs.js';
import { peakMemory } from './measure.js';

const [job, ...folders] = process.argv.slice(2);
const before = process.memoryUsage().rss;
await JOBS[job](...folders);
console.log(peakMemory() - before / 1e6);
