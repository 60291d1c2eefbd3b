// What to mask in text that is no setting. It says what the plugin does, so all of it travels but what looks secret.
import { blanked } from '../base/text/document.ts';
import type { Span } from '../base/text/document.ts';
import { matchesIn } from '../base/text/matches.ts';
import { labelledSecrets } from './labels.ts';
import { merged } from './likely.ts';
import { passwordsInCommands } from './passwords.ts';
import type { Secret } from './secret.ts';
import { isLong, randomSpans } from './words.ts';
import type { IsPublic } from './words.ts';

/** An image's digest, or the commit of something that is fetched from git. */
export const DIGEST =
  /(?<=@sha(?:256|512):)[\da-f]{64,128}\b|(?<=(?:\bgit[+:@]|\b(?:github|gitlab|bitbucket):|\.git\b|(?:^|[\s=`])[\w.-]{1,100}\/)[^\s?]{0,300}[@#])(?:v[\w.-]{5,40}-)?[\da-f]{12,40}\b/g;
/** The ids in addresses that are made to be passed on: a commit on a code host, a gist, and a video. */
const PUBLIC_ID = new RegExp(
  [
    String.raw`(?<=/(?:blob|tree|commits?|raw|blame|archive|src|compare)/)[\da-f]{7,40}\b(?:\.{2,3}[\da-f]{7,40}\b)?`,
    String.raw`(?<=//(?:raw\.githubusercontent\.com/[\w.-]+|gist\.github\.com)/[\w.-]+/)[\da-f]{20,40}\b`,
    String.raw`(?<=//(?:www\.)?(?:youtube\.com|youtu\.be|vimeo\.com|loom\.com)/)[\w/?=&-]+`,
  ].join('|'),
  'g',
);
const ADDRESS = /\bhttps?:\/\/[^\s"'`<>]{1,2000}/g;

export function spansOf(text: string, pattern: RegExp): Span[] {
  return Array.from(matchesIn(text, pattern), ({ 0: found, index }) => ({ start: index, end: index + found.length }));
}

/** The random tokens in the name of a thing, such as a package or a page. A short one is part of the name. */
export function longTokensIn(name: string, isPublic: IsPublic): Span[] {
  // Each step of a path is judged by itself, so that the names around a token stay.
  const rest = blanked(name, merged([...spansOf(name, PUBLIC_ID), ...spansOf(name, DIGEST)])).replaceAll(
    /[/?&=#@:.]/g,
    ' ',
  );
  return randomSpans(rest, isPublic).filter(({ start, end }) => isLong(rest.slice(start, end)));
}

function tokensIn(text: string, isPublic: IsPublic): Span[] {
  const addresses = spansOf(text, ADDRESS);
  const inAddresses = addresses.flatMap(({ start, end }) =>
    longTokensIn(text.slice(start, end), isPublic).map((span) => ({
      start: start + span.start,
      end: start + span.end,
    })),
  );
  // Few texts have a digest, and its pattern is slow.
  const digests = /[@#](?:sha\d+:|[\w.-]{0,40}[\da-f]{12})/.test(text) ? spansOf(text, DIGEST) : [];
  return [...inAddresses, ...randomSpans(blanked(text, merged([...addresses, ...digests])), isPublic)];
}

/** Labelled passwords and random tokens. They may overlap. */
export function proseSecrets(text: string, isPublic: IsPublic): Secret[] {
  // Hexadecimal is more often a hash or an id. Mixed case is how keys are made.
  const isKeyLike = ({ start, end }: Span): boolean =>
    end - start >= 20 && [/[a-z]/, /[A-Z]/, /\d/].every((kind) => kind.test(text.slice(start, end)));
  return [
    ...tokensIn(text, isPublic).map((span): Secret => (isKeyLike(span) ? { ...span, isLikely: true } : span)),
    ...[...labelledSecrets(text), ...passwordsInCommands(text)].map((span): Secret => ({ ...span, isLikely: true })),
  ];
}
