// Why a server that OpenClaw lists does not start.
import { baseName, joinPath, parentPath } from '../../../base/files/tree.ts';
import { textsIn, valueOf } from '../../../base/syntax/json-nodes.ts';
import type { ServerPart } from '../../../layouts/parts.ts';
import { crlfScript, symlinkAsText } from '../../../load/mcp/install-rules.ts';
import { isScriptFile, launchOf } from '../../../load/mcp/script.ts';
import { missingPath } from '../../../load/mcp/stdio-rules.ts';
import { isFactOf } from '../../../load/rules/inspection.ts';
import type { Fact } from '../../../load/rules/inspection.ts';
import { BROKEN_PROGRAM, hasFact, placeholdersAt } from '../common.ts';
import type { Opened, Quirk } from '../model.ts';
import { field } from './reading.ts';

type Server = ServerPart & Opened;

/** It may be a script among the arguments, while the command itself is sound. */
function damagedFile(fact: Fact, { node }: Server): string {
  return isFactOf(fact, symlinkAsText) || isFactOf(fact, crlfScript) ? fact.data.path : field(node, 'command');
}

const ROOT = /^\$\{(CLAUDE_)?PLUGIN_ROOT\}(?=\/|$)/;
const DOTTED = /^\.\.?\//;

/** The path, as written, of what it would not find or could not run. `base` is the folder that `./` stands for. */
function lacking({ node, plugin }: Server, base: string): string | undefined {
  /** Gives `undefined` for a path that we cannot follow. */
  function inPlugin(path: string, from: string | undefined): string | undefined {
    if (ROOT.test(path)) return path.replace(ROOT, '.');
    const start = DOTTED.test(path) ? base : from;
    return start === undefined || /^[/$~]/.test(path) ? undefined : joinPath(start, path);
  }
  const isMissing = (path?: string): boolean => path !== undefined && plugin.resolve(path).kind === 'missing';

  const command = field(node, 'command');
  const written = field(node, 'cwd') || field(node, 'workingDirectory');
  const cwd = inPlugin(written || './', base);
  if (!command) return undefined;
  // It makes the data folder, and none inside it.
  if (isMissing(cwd) || /^\$\{PLUGIN_DATA\}\/+[^/.]/.test(written)) return written;

  const path = command.includes('/') ? inPlugin(command, cwd) : undefined;
  const program = path === undefined ? undefined : plugin.resolve(path);
  const isBroken = program?.kind === 'file' ? program.node.executable === false : program?.kind !== 'escapes';
  if (program ? isBroken : /^[^\s/]+\s/.test(command)) return command.split(/\s/)[0];

  const args = textsIn(valueOf(node, 'args'));
  const { folder, target } = launchOf(baseName(command), args);
  const script = !folder && target && !target.isModule ? args[target.index] : undefined;
  if (script && isScriptFile(script) && isMissing(inPlugin(script, cwd))) return script;
  // It makes any argument with `./` absolute, so that `cwd` has no effect on it.
  return args
    .map((arg) => arg.replace(/\s.*/s, ''))
    .find((arg) => DOTTED.test(arg) && isMissing(joinPath(base, arg)) && cwd && !isMissing(joinPath(cwd, arg)));
}

/** `filled` matches the placeholders that it fills in, for a local server. */
export function startFaults(evidence: string, manifestPath: string, filled: RegExp): Quirk<Server>[] {
  const common = { evidence, outcome: 'cannot-start' } as const;
  return [
    {
      ...common,
      about: 'placeholder not expanded',
      says: (placeholder) => `does not expand ${placeholder} here.`,
      when: ({ node }) => {
        const isLocal = field(node, 'command') !== '';
        return placeholdersAt(node, ...(isLocal ? ['command', 'args', 'env', 'cwd'] : ['url', 'headers'])).find(
          (placeholder) => !isLocal || !filled.test(placeholder),
        );
      },
    },
    {
      ...common,
      id: 'program',
      about: 'missing or broken file',
      says: (path) => `cannot find or run ${path}.`,
      hint: 'A `./` path is relative to the folder of the file that declares the server, whatever `cwd` is.',
      when: (server) => {
        const { path } = server.document.location;
        const damage = hasFact((fact) => fact.rule !== missingPath && BROKEN_PROGRAM(fact))(server);
        return (
          lacking(server, path === manifestPath ? '' : parentPath(path)) ??
          (damage && { location: damage.location, fixes: damage.fixes, detail: damagedFile(damage, server) })
        );
      },
    },
  ];
}
