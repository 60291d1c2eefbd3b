import { nodeAt } from './tree.ts';
import type { FolderNode } from './tree.ts';

const NAMES = new Set([
  'node_modules',
  'bower_components',
  '.pnpm-store',
  '.yarn',
  'site-packages',
  'dist-packages',
  '__pypackages__',
  '.venv',
  '.tox',
  '.nox',
]);
// For folders of any name: Python's and conda's environments, and caches such as Cargo's `target`.
const MARKERS = ['pyvenv.cfg', 'conda-meta', 'CACHEDIR.TAG'];
// Go's and PHP's. Any other `vendor` may well hold plugins.
const VENDOR_MARKERS = ['modules.txt', 'autoload.php'];

export function isInstalledPackagesName(name: string): boolean {
  return NAMES.has(name);
}

/** A package manager fills it with other people's code, so a manifest in there is not the author's. */
export function holdsInstalledPackages(name: string, folder: FolderNode): boolean {
  return NAMES.has(name) || (name === 'vendor' ? VENDOR_MARKERS : MARKERS).some((marker) => nodeAt(folder, marker));
}
