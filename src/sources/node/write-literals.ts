import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { FileLiterals } from '../../core/base/files/memory.ts';

/** For the project's own plugins: paths are not checked. */
export function writeLiterals(literals: FileLiterals, root: string): void {
  mkdirSync(root, { recursive: true });
  for (const [path, literal] of Object.entries(literals)) {
    const target = join(root, path);
    mkdirSync(path.endsWith('/') ? target : dirname(target), { recursive: true });
    if (path.endsWith('/')) continue;
    if (typeof literal === 'string' || literal instanceof Uint8Array) writeFileSync(target, literal);
    else if ('link' in literal) symlinkSync(literal.link, target);
    else writeFileSync(target, literal.text, { mode: literal.executable ? 0o755 : 0o644 });
  }
}
