// Whether a value is a credential, going by the name beside it.
import { isCrossedOut } from './cross-out.ts';
import { UUID } from './words.ts';

export function wordsOf(name: string): string[] {
  return name
    .replaceAll(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z]+/)
    .filter((word) => word !== '');
}

const SWITCH = /^(no|use|ask|max|min|requires?|has|is|skip|show)$/;
const COUNTS_TOKENS = /\b(max|min|num|input|output|context)\w* tokens|\btokens? (limit|budget|count)/;
const ABOUT_A_SECRET =
  /^(id|name|file|path|dir|url|uri|type|version|arn|header|endpoint|model|hash|address|timeout|ttl|mode|method|host|domain|server|issuer|provider|region|port|scopes?|vars?|variable)$/;

type Strength = 'password' | 'strong' | 'weak';

function strengthOfEnding(words: readonly string[]): Strength | undefined {
  const last = words.at(-1) ?? '';
  if (/(password|passwd|passphrase)$|^(db|pg|sql|admin|user|root|smtp|ftp)?(pass|pwd?)$/.test(last)) return 'password';
  if (/(token|secret)$|^authorization$/.test(last)) return 'strong';
  if (/^(public|publishable)$/.test(words.at(-2) ?? '')) return undefined;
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
  if (strength) return SWITCH.test(words[0] ?? '') ? 'weak' : strength;
  if (ABOUT_A_SECRET.test(words.at(-1) ?? '')) return undefined;
  const hasStrongPart = words.some((_word, end) => (strengthOfEnding(words.slice(0, end)) ?? 'weak') !== 'weak');
  return hasStrongPart ? 'weak' : undefined;
}

const SECRET_WORD =
  /((?<!mon|don|tur|hoc|hot)key|token|secret|passw(or)?d|passphrase|passcode|credential)s?$|((?<!by|com|sur|over|under|multi)pass|pwd?)$|^(auth|authorization|bearer|cookie|session|sig|signature|creds?|pat|pin|otp|totp|salt|seed|mnemonic|private|jwt|hmac|psk)$/;

/** Far wider than `strengthOfName`: it only decides what is masked, and raises no warning. */
export function suggestsSecret(name: string): boolean {
  const words = wordsOf(name.slice(0, 200));
  if (
    /^code$|secure ?string$|(access|security|verification|activation|invite|recovery|backup) ?codes?$/.test(
      words.join(' '),
    )
  )
    return true;
  return (
    !SWITCH.test(words[0] ?? '') &&
    !COUNTS_TOKENS.test(words.join(' ')) &&
    !ABOUT_A_SECRET.test(words.at(-1) ?? '') &&
    words.some((word) => SECRET_WORD.test(word))
  );
}

export function looksRandom(value: string): boolean {
  return (
    !isCrossedOut(value) &&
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
  /^(not[-_ ]?(needed|required|used|set)|unused|lm-?studio|ollama)$/i,
  /^(AWS4|HMAC|SCRAM)-[A-Z\d-]+$/,
  // What a manual shows in its place.
  /^(550e8400-e29b|123e4567-e89b|12345678-1234|0{8}-0{4})-|your[-_]?(api[-_]?)?(key|token|secret|password)|^(secret|password|example|dummy)$/i,
  /^your[-_ ]|^my[-_ ][a-z_ -]*$|^(change|replace)[-_ ]?me|[-_ ]here$|^(placeholder|redacted|todo)$|^[*.]+$|\.\.\.$/i,
];

export function isStandIn(value: string): boolean {
  return isCrossedOut(value) || STAND_INS.some((pattern) => pattern.test(value));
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
  // Beside a name such as `rowKey`, a UUID is far more often an id.
  return isLogin || bare.split(/[;,] /).some((part) => looksRandom(part.replace(UUID, ''))) ? bare : undefined;
}
