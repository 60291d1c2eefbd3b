import { code } from '../../base/masking/quoting.ts';
import type { Member } from '../../base/syntax/json-nodes.ts';
import type { TextDocument } from '../../base/text/document.ts';
import { removeField } from '../fixes/common-fixes.ts';
import type { Fix } from '../fixes/fix.ts';
import { setText } from '../fixes/json-changes.ts';
import { defineRule } from '../rules/rule.ts';
import type { TextValue } from './entry.ts';

// No message here quotes a whole URL or a header's value, since either may hold a secret.
const section = '7.2.1/remote';

function rewrite(document: TextDocument, { node }: TextValue, label: string, url: string, safe: boolean): Fix {
  return { label, safe, changes: () => [setText(document, node, url)] };
}

export const invalidUrl = defineRule({
  id: 'server/invalid-url',
  severity: 'error',
  section,
  title: 'the URL is not a full HTTP address',
  describe: (document: TextDocument, url: TextValue, fault: string, hint: string) => ({
    message: `The URL ${fault}.`,
    hint,
    fixes: [
      /^\s*https?:\/\/\S+\s*$/.test(url.text) && url.text !== url.text.trim()
        ? rewrite(document, url, 'Remove the spaces', url.text.trim(), true)
        : undefined,
    ],
  }),
});

export const urlUser = defineRule({
  id: 'server/url-user',
  severity: 'error',
  section,
  title: 'the URL holds a user or a password',
  describe: (document: TextDocument, url: TextValue) => ({
    message: 'The URL has user information before an `@`, which is not allowed.',
    hint: 'Remove it. Signing in is left to the client.',
    fixes: [rewrite(document, url, 'Remove the user information', url.text.replace(/\/\/[^/?#]*@/, '//'), false)],
  }),
});

export const urlFragment = defineRule({
  id: 'server/url-fragment',
  severity: 'error',
  section,
  title: 'the URL has a fragment',
  describe: (document: TextDocument, url: TextValue) => {
    const hash = url.text.indexOf('#');
    return {
      message: 'The URL has a `#` fragment, which is not allowed.',
      hint: 'Remove the `#` and what follows it.',
      fixes: [rewrite(document, url, 'Remove the fragment', url.text.slice(0, hash), hash === url.text.length - 1)],
    };
  },
});

export const plainHttp = defineRule({
  id: 'server/plain-http',
  severity: 'error',
  section,
  title: 'the URL needs HTTPS',
  describe: (document: TextDocument, url: TextValue, host: string) => ({
    message: `Plain \`http://\` is only for \`localhost\` and loopback addresses, and the host is ${code(host)}.`,
    hint: 'Use `https://`, or for this machine `localhost`, `127.0.0.1` or `[::1]`.',
    // Whether the server answers on HTTPS is not known here.
    fixes: [rewrite(document, url, 'Change to `https://`', `https${url.text.slice('http'.length)}`, false)],
  }),
});

export const oddLoopback = defineRule({
  id: 'server/odd-loopback',
  severity: 'warning',
  section,
  title: 'the loopback host is spelt unusually',
  disputed: true,
  describe: (document: TextDocument, url: TextValue, host: string, usual: string) => {
    const start = 'http://'.length;
    return {
      message: `${code(host)} means this machine, but a client that compares the text will refuse plain HTTP to it.`,
      hint: `Use ${code(usual)}.`,
      fixes: [
        rewrite(
          document,
          url,
          `Change to ${code(usual)}`,
          url.text.slice(0, start) + usual + url.text.slice(start + host.length),
          true,
        ),
      ],
    };
  },
});

export const headerName = defineRule({
  id: 'server/header-name',
  severity: 'error',
  section,
  title: 'a header’s name is not valid',
  describe: (name: string) => ({
    message: `${code(name)} is not a valid name for an HTTP header.`,
    hint: 'Use letters, digits and hyphens, with no space or colon.',
  }),
});

export const headerValue = defineRule({
  id: 'server/header-value',
  severity: 'error',
  section,
  title: 'a header’s value has a control character',
  describe: (name: string) => ({
    message: `The value of ${code(name)} has a line break or another control character.`,
    hint: 'Keep it on one line, and give each header an entry of its own.',
  }),
});

export const oddHeaderValue = defineRule({
  id: 'server/odd-header-value',
  severity: 'warning',
  section,
  title: 'a header’s value may not be sent as written',
  describe: (document: TextDocument, value: TextValue, name: string) =>
    /[^\t -~]/.test(value.text)
      ? {
          message: `The value of ${code(name)} has a character beyond ASCII, which many HTTP libraries refuse or garble.`,
          hint: 'Keep to ASCII, or encode the value in a way that the server understands.',
        }
      : {
          message: `The value of ${code(name)} starts or ends with a space, which HTTP libraries drop or refuse.`,
          hint: 'Remove the space.',
          fixes: [rewrite(document, value, 'Remove the spaces', value.text.trim(), true)],
        },
});

export const headerTwice = defineRule({
  id: 'server/header-twice',
  severity: 'error',
  section,
  title: 'a header appears twice',
  describe: (document: TextDocument, member: Member, earlier: string) => ({
    message: `${code(member.name)} and ${code(earlier)} are the same header, since case does not count.`,
    hint: 'Keep one of them.',
    fixes: [removeField(document, member)],
  }),
});
