import { code } from '../../base/masking/quoting.ts';
import { textOf } from '../../base/syntax/json-nodes.ts';
import { isUrl } from '../../base/syntax/url.ts';
import type { Transport } from '../../clients/profiles.ts';
import type { Launch, NamedValue } from '../../report/types.ts';
import { locate } from '../reading/json-file.ts';
import { hideSecrets, membersOfField, textField, warnOfPlaceholders } from './entry.ts';
import type { Entry, TextValue } from './entry.ts';
import * as rules from './remote-rules.ts';

const SECTION = '7.2.1/remote';
// RFC 9110, section 5.6.2.
const TOKEN = /^[!#$%&'*+.^_`|~0-9A-Za-z-]+$/;

export function checkRemote(entry: Entry, transport: Exclude<Transport, 'stdio'>): Launch {
  const url = textField(entry, 'url');
  const isSound = url !== undefined && checkUrl(entry, url);
  if (isSound) warnOfPlaceholders(entry, url, '`url`', SECTION);
  return {
    transport,
    url: isSound ? hideSecrets(entry, url, '', () => 'Part of the URL', SECTION) : '',
    headers: checkHeaders(entry),
  };
}

function formFault(text: string): [fault: string, hint: string] | undefined {
  const inFull = 'Write it in full, from `https://`.';
  if (text === '') return ['is empty', inFull];
  if (text.startsWith('${')) return ['starts with a placeholder, and nothing is expanded in `url`', inFull];
  if (/[\s\p{Cc}]/u.test(text)) return ['holds white space', 'Remove it, or write a space as `%20`.'];
  const scheme = /^([a-z][a-z0-9+.-]{0,20}):\/\//i.exec(text)?.[1];
  if (scheme !== undefined && !/^https?$/i.test(scheme))
    return [`uses ${code(`${scheme}://`)}, which is not HTTP`, 'Use an `https://` address.'];
  if (!/^https?:\/\/[^/?#]/i.test(text)) return ['is not an absolute HTTP or HTTPS address', inFull];
  if (text.includes('\\')) return ['holds a backslash', 'Use `/`, or write a backslash as `%5C`.'];
  return undefined;
}

/** Tests the text first: `new URL()` tidies away white space, an empty user and an empty fragment. */
function checkUrl({ inspection, document }: Entry, url: TextValue): boolean {
  const { text } = url;
  const location = locate(document, url.node);
  const before = inspection.found.length;
  // Engines disagree about `${}` in a host.
  const parsable = text.replaceAll(/[${}]/g, 'x');
  const fault =
    formFault(text) ??
    (isUrl(parsable)
      ? undefined
      : (['has a host or a port that is not valid', 'Check the part after `//`. Nothing is expanded in it.'] as const));
  if (fault) {
    inspection.report(rules.invalidUrl, location, document, url, ...fault);
    return false;
  }

  const authority = /\/\/([^/?#]*)/.exec(text)?.[1] ?? '';
  if (authority.includes('@')) inspection.report(rules.urlUser, location, document, url);
  if (text.includes('#')) inspection.report(rules.urlFragment, location, document, url);
  if (/^http:/i.test(text)) {
    const host = authority.slice(authority.lastIndexOf('@') + 1).replace(/:\d*$/, '');
    const { hostname } = new URL(parsable);
    if (!/^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/.test(hostname))
      inspection.report(rules.plainHttp, location, document, url, host);
    else if (host !== hostname && hostname !== '[::1]' && !authority.includes('@'))
      inspection.report(rules.oddLoopback, location, document, url, host, hostname);
  }
  return inspection.found.slice(before).every(({ rule }) => rule.severity !== 'error');
}

function checkHeaders(entry: Entry): NamedValue[] {
  const { inspection, document } = entry;
  const seen = new Map<string, string>();
  return membersOfField(entry, 'headers').flatMap((member) => {
    const { name, key, value: node } = member;
    const earlier = seen.get(name.toLowerCase());
    if (!TOKEN.test(name)) inspection.report(rules.headerName, locate(document, key), name);
    else if (earlier !== undefined)
      inspection.report(rules.headerTwice, locate(document, key), document, member, earlier);
    seen.set(name.toLowerCase(), name);

    const text = textOf(node);
    if (text === undefined) return [];
    if (/(?!\t)\p{Cc}/u.test(text)) inspection.report(rules.headerValue, locate(document, node), name);
    else if (!warnOfPlaceholders(entry, { node, text }, '`headers`', SECTION) && /[^\t -~]|^[ \t]|[ \t]$/.test(text))
      inspection.report(rules.oddHeaderValue, locate(document, node), document, { node, text }, name);
    return [{ name, value: hideSecrets(entry, { node, text }, name, () => `The value of ${code(name)}`, SECTION) }];
  });
}
