// Installs the dependencies, unless they are still as this script left them, for the same lock file and the same Node.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const STAMP = 'node_modules/.installed-lock';

const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : '');

function fingerprint() {
  // npm picks native packages by these. The last tells glibc from musl.
  const machine = [
    process.versions.node,
    process.platform,
    process.arch,
    process.report.getReport().header.glibcVersionRuntime,
  ];
  // npm's own record of what is installed shows an `npm install` that was run in between.
  const locks = ['package-lock.json', 'node_modules/.package-lock.json'].map(read);
  return createHash('sha256')
    .update(JSON.stringify([machine, locks]))
    .digest('hex');
}

if (read(STAMP) !== fingerprint()) {
  console.log('Installing the dependencies…');
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });
  writeFileSync(STAMP, fingerprint());
}
