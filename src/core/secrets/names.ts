// Whether a value is a credential, going by the name beside it.
function wordsOf(name: string): string[] {
  return name
    .replaceAll(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z]+/)
    .filter((word) => word !== '');
}

type Strength = 'password' | 'strong' | 'weak';

function strengthOfEnding(words: readonly string[]): Strength | undefined {
  const last = words.at(-1) ?? '';
  if (/(password|passwd|passphrase)$|^(db|pg|sql|admin|user|root|smtp|ftp)?(pass|pwd?)$/.test(last)) return 'password';
  if (/(token|secret)$|^authorization$/.test(last)) return 'strong';
  if (/(api|access|secret|private|license|subscription|auth|app) ?keys?$/.test(words.slice(-2).join(' ')))
    return 'strong';
  return /^(keys?|tokens|secrets|credentials?|auth|pat|cookie|session|sig|signature|bearer)$/.test(last)
    ? 'weak'
    : undefined;
}

/** The last word says most: `TOKEN_FILE` is a path. Beside a weak name, only a value that looks random counts. */
export function strengthOfName(name: string): Strength | undefined {
  const words = wordsOf(name);
  const strength = strengthOfEnding(words);
  if (strength) return /^(no|use|ask|max|min|requires?|has|is|skip|show)$/.test(words[0] ?? '') ? 'weak' : strength;
  if (/^(id|name|file|path|dir|url|uri|type|version|arn|header|endpoint|model|hash)$/.test(words.at(-1) ?? ''))
    return undefined;
  const hasStrongPart = words.some((_word, end) => (strengthOfEnding(words.slice(0, end)) ?? 'weak') !== 'weak');
  return hasStrongPart ? 'weak' : undefined;
}

export function looksRandom(value: string): boolean {
  return (
    value.length >= 16 &&
    !/\s/.test(value) &&
    /[a-z]/i.test(value) &&
    /\d/.test(value) &&
    /[a-z\d+/]{10}/i.test(value.replaceAll(/\b[a-z]+\//g, ' '))
  );
}

const STAND_INS = [
  // A placeholder, or the name of a variable.
  /\$\{|\{\{|^\$(\(|[A-Z_][A-Z\d_]*$|[A-Za-z_]+$)|^%\w+%$|^[<[{].*[>\]}]$|^(env|file):|^[A-Z]+(_[A-Z]+)+$|…|•/,
  // An address or a path. An AWS secret key is 40 characters of Base64, and so may start with a slash.
  /^[a-z][\w+.-]*:\/\/|^(\.{1,2}|~|[A-Za-z]:)[/\\]|^[a-z_.-]+(\/[A-Za-z_.-]+)+$|^[\w./-]+\.(json|pem|txt|key|ya?ml|env)$/,
  /^(?!(?=.*[A-Z])(?=.*\d)[A-Za-z\d/]{40}$)\/[\w.-]{1,20}(\/[\w .@-]+)*$/,
  // A setting.
  /^(true|false|yes|off|null|none|required|optional|string|default|enabled|disabled|oauth2?|bearer|basic|keychain)$/i,
  // What a manual shows in its place.
  /^your[-_ ]|^my[-_ ][a-z_ -]*$|^(change|replace)[-_ ]?me|[-_ ]here$|^(placeholder|redacted|todo)$|^[x*.]+$|\.\.\.$/i,
];

export function isStandIn(value: string): boolean {
  return STAND_INS.some((pattern) => pattern.test(value));
}

/** The part of a named value that is likely a secret: all of it but a scheme such as `Bearer`. */
export function secretPart(name: string, value: string): string | undefined {
  const strength = strengthOfName(name);
  if (!strength) return undefined;
  const scheme = /authorization$/i.test(name) ? /^[\w-]{2,20} +/ : /^(Bearer|Basic|Token) +/i;
  const bare = value
    .trim()
    .replace(scheme, '')
    .replace(/^\$\{\w+:-(.+)\}$/, '$1');
  if (isStandIn(bare)) return undefined;
  if (strength === 'password') return bare.length >= 3 ? bare : undefined;
  if (strength === 'strong') return bare.length >= 6 && !/\s/.test(bare) ? bare : undefined;
  // Cookies and keys come in lists, and credentials as a user with a password.
  const isLogin = /credentials?$/i.test(name) && /^\S{1,100}:\S+$/.test(bare);
  return isLogin || bare.split(/[;,] /).some(looksRandom) ? bare : undefined;
}
