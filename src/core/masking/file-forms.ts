// The ways in which whole files give a secret its name, beyond the `name=value` that can stand in any text.
// Every pattern is bounded, since these run over whole files. Most look back for the name, which is far faster.
import { findFences } from '../base/syntax/frontmatter.ts';
import type { Span } from '../base/text/document.ts';
import { isStandIn, secretPart, strengthOfName } from './names.ts';

/** In these, and in frontmatter, a value with no quotes is data. Elsewhere it may be code or prose. */
const SETTINGS_FILE = /\.(ya?ml|ini|cfg|cnf|conf|toml|properties)(\.\w+)?$|(^|\/)\.\w+rc$/i;
const SETTING =
  /^[ \t-]{0,100}(?<name>[\w.-]{1,100})[ \t]{0,60}[:=][ \t]{0,60}(?<value>[^\s"'[{|>*&!#](?:(?![ \t]#).){0,4000})/dgm;

const FORMS = [
  // Kubernetes, CI files and .NET: a name and a value as two fields.
  /\b(?:name|key)["']?[ ]?[:=] ?["']?(?<name>[\w.:-]{1,100})["']?,?\s{0,100}["']?value["']? ?[:=] ?(?:"(?<value>[^"\r\n]{1,4000})|'(?<other>[^'\r\n]{1,4000})|(?<bare>\S{1,4000}))/dgi,
  /<(?<name>[\w.:-]{1,100})>(?<value>[^<\r\n]{1,4000})<\//dg,
  /^ENV (?<name>\w{1,100}) +"?(?<value>[^"\r\n]{1,4000})/dgm,
  /=(?<=(?<name>[\w.-]{1,100}) ?=) ?["']{3}\s{0,8}(?<value>[^\s"']{1,4000})/dg,
  // Markdown. Without a digit, it is more likely a word or the name of a setting.
  /(?:\*\*: `?|:\*\* `?|: `)(?<=(?<name>[\w.-]{1,100})[*: `]{3,5})(?=[^\s`]{0,100}\d)(?<value>[^\s`]{6,4000})/dg,
];

const LIST = /\[(?=\s{0,100}["'])(?<=([\w.-]{1,100})["']? ?[:=] ?\[)([^\]]{1,20000})/dg;
const LIST_ITEM = /(["'])(?<value>[^"'\r\n]{1,4000})\1/dg;

// Programs that take a password after `-p`. For MySQL, what follows `-p` and a space is the database.
const PASSWORD_FLAG =
  /\b(?:(?:mysql\w{0,10}|mariadb)\b[^\r\n|;]{0,200} -p|(?:sshpass|(?:docker|podman|az) login)\b[^\r\n|;]{0,200} -p ?)["']?([^\s"'`]{3,500})/dg;

/** For a match with a group of any name but `name` that holds the value. */
function secretIn(name: string, { groups = {}, indices }: RegExpExecArray, offset = 0): Span[] {
  const [group, value = ''] =
    Object.entries<string | undefined>(groups).find(([key, text]) => key !== 'name' && text) ?? [];
  const secret = secretPart(name, value);
  if (secret === undefined) return [];
  const start = offset + (indices?.groups?.[group ?? '']?.[0] ?? 0) + value.lastIndexOf(secret);
  return [{ start, end: start + secret.length }];
}

/** They may overlap. */
export function spansInFileForms(path: string, text: string): Span[] {
  const fences = findFences(text);
  const settings = SETTINGS_FILE.test(path) ? text : text.slice(0, fences.kind === 'closed' ? fences.yamlEnd : 0);
  const named = [...FORMS.flatMap((form) => [...text.matchAll(form)]), ...settings.matchAll(SETTING)].flatMap((match) =>
    secretIn(match.groups?.name ?? '', match),
  );
  const listed = [...text.matchAll(LIST)].flatMap(({ 1: name = '', 2: items = '', indices }) =>
    strengthOfName(name)
      ? [...items.matchAll(LIST_ITEM)].flatMap((item) => secretIn(name, item, indices?.[2]?.[0]))
      : [],
  );
  const flagged = [...text.matchAll(PASSWORD_FLAG)].flatMap(({ 0: whole, 1: password = '', index }) =>
    isStandIn(password) ? [] : [{ start: index + whole.length - password.length, end: index + whole.length }],
  );
  return [...named, ...listed, ...flagged];
}
