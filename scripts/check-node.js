// On any other Node, npm silently leaves out the build tools' native code. This runs before anything is installed, so it
// cannot use `semver`, and it keeps to syntax that an old Node can read.
import { readFileSync } from 'node:fs';

const { engines } = JSON.parse(readFileSync('package.json', 'utf8'));
const [major, minor] = process.versions.node.split('.').map(Number);
const ranges = Array.from(engines.node.matchAll(/(\^|>=)(\d+)\.(\d+)/g), ([, sign, first, second]) => ({
  works: major === Number(first) ? minor >= Number(second) : sign === '>=' && major > Number(first),
  words: `${first}.${second} or ${sign === '^' ? `a later ${first}.x` : 'later'}`,
}));

if (!ranges.some(({ works }) => works)) {
  console.error(`Building the playground needs Node ${ranges.map(({ words }) => words).join(', or ')}.`);
  console.error(`This is Node ${process.versions.node}. Switch to one of those, and run the command again.`);
  process.exit(1);
}
