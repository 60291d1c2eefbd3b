// The address that a marked link should have.
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { Refusal } from '../../core/base/limits.ts';
import { SAFE_LINK_LENGTH } from '../../sources/link/choice.ts';
import type { LinkChoice } from '../../sources/link/choice.ts';
import { readPayload } from '../../sources/link/decode.ts';
import { chooseLink, linkChoices } from '../../sources/node/create-link.ts';
import type { OnePlugin } from '../../sources/node/source.ts';
import type { LinkFlags } from '../options.ts';

/** How much shorter or longer another version of Node may make the same link. */
const PACKING_MARGIN = 0.05 * SAFE_LINK_LENGTH;

function partsOf(address: string): { page: string; query: string; hash: string } {
  const [, page = '', query = '', hash = ''] = /^([^?#]*)([^#]*)(.*)$/s.exec(address) ?? [];
  return { page, query, hash };
}

/** A given base that has no query leaves each link its own, so that one run can move links and iframes alike. */
function baseFor(written: string, given: string | undefined, isAttribute: boolean): string {
  const old = partsOf(written);
  if (given === undefined) {
    if (old.page === '')
      throw new Refusal(
        'The link does not say where the playground is. Put the playground’s URL before the #, or give --base.',
      );
    return old.page + old.query;
  }
  const safe = given.replaceAll(/[()'`|\\]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
  const { page, query } = partsOf(safe);
  const isKept = query === '' || query === old.query.replaceAll('&amp;', '&');
  return page + (isKept ? old.query : isAttribute ? query.replaceAll('&', '&amp;') : query);
}

/** Gives `undefined` for a link that is missing or damaged. */
async function contentOf(hash = ''): Promise<unknown> {
  const [, version, data = ''] = /^#v(\d+)\/([\w-]+)$/.exec(hash) ?? [];
  return readPayload(data, v.unknown(), (payload) => ({ version, payload })).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
  });
}

/** The choice that a link holds, if some version of Node would make that choice today. */
async function heldBy(
  hash: string,
  choices: readonly LinkChoice[],
  { base, depth }: LinkFlags & { base: string },
): Promise<LinkChoice | undefined> {
  const candidates = choices.filter((one) => (depth ? one.depth === depth : one.depth !== 'everything'));
  // A link that is far longer than all of today's is stale. It is not unpacked, since it may unpack to 64 MiB.
  if (candidates.every((choice) => hash.length > 2 * (choice.hash?.length ?? 0))) return undefined;
  const content = await contentOf(hash);
  if (content === undefined) return undefined;
  const room = depth === undefined ? SAFE_LINK_LENGTH - base.length : Infinity;
  for (const choice of candidates) {
    if (hash.length < room && isDeepStrictEqual(content, await contentOf(choice.hash))) return choice;
    if (choice.hash !== undefined && choice.hash.length < room - PACKING_MARGIN) break;
  }
  return undefined;
}

/** A link that already holds the right content keeps its bytes, since those differ between versions of Node. */
export async function currentAddress(
  written: string,
  isAttribute: boolean,
  { source, root }: OnePlugin,
  flags: LinkFlags,
): Promise<{ address: string; notes: string[] }> {
  const options = { ...flags, folder: root, base: baseFor(written, flags.base, isAttribute) };
  const choices = await linkChoices(source, options);
  const { hash } = partsOf(written);
  const held = await heldBy(hash, choices, options);
  const { url, notes } = chooseLink(held ? [{ ...held, hash }] : choices, options);
  return { address: url, notes };
}
