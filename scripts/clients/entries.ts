// Which entries to ask a client for. It uses nothing of the models, so that an entry that they overlook is still tried.
import { parse } from 'jsonc-parser';
import * as v from 'valibot';
import type { FileLiterals } from '../../src/core/base/files/memory.ts';

const MARKETPLACE = v.object({ plugins: v.array(v.unknown()) });
const ENTRY = v.object({ name: v.string(), source: v.optional(v.unknown()) });
const ELSEWHERE = /"(repo|package)":|"url":(?!"\.)|:\/\/|git@/;

/** From every file that looks like a marketplace, valid or not. A name that any of them has from elsewhere is left out. */
export function entryNames(files: FileLiterals): string[] {
  const entries = Object.entries(files).flatMap(([path, file]) => {
    const value: unknown = path.endsWith('.json') && typeof file === 'string' && parse(file);
    return v.is(MARKETPLACE, value) ? value.plugins.filter((one) => v.is(ENTRY, one)) : [];
  });
  const far = entries.filter(({ source = '' }) => ELSEWHERE.test(JSON.stringify(source))).map(({ name }) => name);
  return [...new Set(entries.map(({ name }) => name))].filter((name) => !far.includes(name));
}
