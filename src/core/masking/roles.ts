// What a value is for, going by its key or its place in a command line. That decides how much of it may be sent.
import { isLauncher, launchedBy, programIn } from '../base/syntax/launchers.ts';
import { COMMAND_KEYS } from '../formats/index.ts';
import { nameOfArgument } from './likely.ts';
import { suggestsSecret, wordsOf } from './names.ts';

/** A `public` value says what the plugin is: a package, a subcommand, a model's name or display text. A `commit` pins a source. */
export type Role = 'secret' | 'shell' | 'public' | 'commit' | 'unknown';

export interface Label {
  /** The value's key, or the flag before it. */
  key: string;
  role: Role;
}

const MODEL = /\bmodels?( (name|id))?$/;
const STANDARD_HEADER = /^(accept(-\w+)?|content-(type|language)|user-agent|cache-control|[\w-]+-version)$/i;
const DISPLAY_FIELD =
  /\b(name|title|label|description|summary|tagline|message|prompts?|instructions|colou?r|category|keywords|tags|capabilities|matcher|if)$/;
const RUNS_ITS_VALUE = /^(-[a-z]?c|\/c|--call|-command)$/i;

/** For a name that the author or a program chose: a variable, a header, a flag or a URL's parameter. */
export function labelOfName(key: string, value: string): Label {
  if (suggestsSecret(key)) return { key, role: 'secret' };
  if (RUNS_ITS_VALUE.test(key) && /\s/.test(value)) return { key, role: 'shell' };
  return { key, role: STANDARD_HEADER.test(key) || MODEL.test(wordsOf(key).join(' ')) ? 'public' : 'unknown' };
}

/** For a field that a client defines. */
export function labelOfField(key: string, value: string): Label {
  if (COMMAND_KEYS.includes(key) || /helper$/i.test(key)) return { key, role: 'shell' };
  const label = labelOfName(key, value);
  return label.role === 'unknown' && DISPLAY_FIELD.test(wordsOf(key).join(' ')) ? { key, role: 'public' } : label;
}

/** What follows one of these is the name of a task or a module, as in `artisan boost:mcp`. */
const NAMES_A_TASK = /^(artisan|console|rake|rails|mix|drush|composer|mvnw?|gradlew?|yarn|pnpm|run|task|just)$/;
const NAME = /^[a-z][\w.-]*(:[a-z][a-z_-]*)*$/;
/** Their short flags mean other things, as in `mkdir -p`. */
const TAKES_NO_PASSWORD = /^(mkdir|cp|ls|rm|[ef]?grep|rg|git|cargo|npm|pnpm|yarn|pytest|tsc|make|tee|wc|sort|xargs)$/;
const DEEPEST_LAUNCHER = 8;

/** A launcher may follow a wrapper, as in `cmd /c npx`. */
function packagesIn(words: readonly string[]): string[] {
  const start = words.slice(0, DEEPEST_LAUNCHER).findIndex((word) => isLauncher(programIn(word)));
  if (start < 0) return [];
  const args = words.slice(start + 1);
  const fetched = launchedBy(programIn(words[start] ?? ''), args)?.fetches.map(({ target }) => target);
  const installs = args.slice(0, 2).findIndex((arg) => /^(install|add|i|pull)$/.test(arg));
  const isOperand = (_arg: string, at: number): boolean =>
    at > installs && !args[at - 1]?.startsWith('-') && !args.slice(0, at).includes('--');
  return fetched ?? (installs < 0 ? [] : args.filter(isOperand));
}

/** One label for each argument. */
export function labelsOfArguments(command: string, args: readonly string[]): Label[] {
  const words = [command, ...args];
  const packages = new Set(packagesIn(words));
  return args.map((arg, index) => {
    const before = words[index] ?? '';
    const flag = /^-\w$/.test(before) && TAKES_NO_PASSWORD.test(programIn(command)) ? '' : nameOfArgument(before, arg);
    const label = labelOfName(flag || (/^\/c$|SecureString$/i.test(before) ? before : ''), arg);
    const isTask =
      NAME.test(arg) &&
      (NAMES_A_TASK.test(programIn(before)) || before === '-m' || (packages.has(before) && /\bmcp\b/.test(arg)));
    const isPackage = packages.has(arg.replace(/^--[\w-]+=/, '')) && !arg.startsWith('-p');
    return label.role === 'unknown' && (isTask || isPackage) ? { ...label, role: 'public' } : label;
  });
}
