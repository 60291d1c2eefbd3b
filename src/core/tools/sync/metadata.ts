// Authors often write another description or other keywords for one client. So such a value follows `plugin.json` only if
// `sync` has seen it there. The record has a hash of each value that it saw in both places.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Edit } from '../../base/files/edits.ts';
import { valueOf } from '../../base/syntax/json-nodes.ts';
import { listed } from '../../base/text/wording.ts';
import { descriptionsOf } from '../../layouts/drift/descriptions.ts';
import { gistOf, METADATA_FIELDS, staleMetadata } from '../../layouts/drift/fields.ts';
import { withMembers } from '../../layouts/drift/server-fixes.ts';
import { writeSyncRecord } from '../../layouts/sync-record.ts';
import type { JsonFile } from '../../load/reading/json-file.ts';
import { code } from '../../masking/quoting.ts';
import { objectOf } from '../json-values.ts';
import type { Portable, Step, SyncOptions, SyncState } from './reading.ts';

/** The same files have the same license in every client, so this one always follows. */
const LICENSE = 'license';
const HASH_LENGTH = 12;

function hashOf({ root }: JsonFile, field: string): string | undefined {
  const node = valueOf(root, field);
  return node && `${field}:${bytesToHex(sha256(utf8ToBytes(gistOf(node)))).slice(0, HASH_LENGTH)}`;
}

/** The fields with a value that `plugin.json` does not have: those that are out of date, and those that are the author's. */
function differingIn({ manifest, record }: Portable, own: JsonFile): Record<'stale' | 'kept', string[]> {
  const unexplained = staleMetadata(manifest, own);
  const differing = METADATA_FIELDS.filter(
    (field) => valueOf(own.root, field) && hashOf(own, field) !== hashOf(manifest, field),
  );
  const isStale = (field: string): boolean =>
    record?.metadata.includes(hashOf(own, field) ?? '') === true || (field === LICENSE && unexplained.has(field));
  return { stale: differing.filter(isStale), kept: differing.filter((field) => !isStale(field)) };
}

export function updateMetadata(now: SyncState, { followsPortable }: SyncOptions): Step[] {
  const wanted = objectOf(now.manifest.root);
  return (followsPortable ? now.descriptions : []).flatMap(({ path, json }) => {
    const { stale } = differingIn(now, json);
    if (stale.length === 0) return [];
    const changes = [withMembers(json.document, json.root, new Map(stale.map((field) => [field, wanted[field]])))];
    return { undone: `${code(path)} does not get the new ${listed(stale.map(code))}`, changes };
  });
}

export function metadataCautions(now: SyncState): string[] {
  return now.descriptions.flatMap(({ path, json }) => {
    const { kept } = differingIn(now, json);
    return kept.length > 0
      ? `${code(path)} keeps its own ${listed(kept.map(code))}. To let \`sync\` update a field, give it the value in \`plugin.json\` once.`
      : [];
  });
}

/** An older value stays on record while any file has it, since a run may be for some clients only. */
export async function recordMetadata({ parts, manifest, record }: Portable): Promise<Edit[]> {
  if (!record) return [];
  const { manifests, entries } = await descriptionsOf(parts);
  const others = [...manifests, ...entries].flatMap(({ json }) => (json.document.file === 'plugin.json' ? [] : json));
  const hashesOf = (json: JsonFile): string[] => METADATA_FIELDS.flatMap((field) => hashOf(json, field) ?? []);
  const repeated = new Set(others.flatMap(hashesOf));
  const metadata = [...new Set([...record.metadata, ...hashesOf(manifest)])].filter((hash) => repeated.has(hash));
  return writeSyncRecord(record, { ...record, metadata });
}
