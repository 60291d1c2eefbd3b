import { decodeText, fetchAhead, readBytes } from '../../base/files/content.ts';
import { holdsInstalledPackages } from '../../base/files/installed.ts';
import { resolvePath } from '../../base/files/resolve.ts';
import { pathSearch } from '../../base/files/search.ts';
import { joinPath } from '../../base/files/tree.ts';
import { LIMITS } from '../../base/limits.ts';
import { listed } from '../../base/text/wording.ts';
import { CLAUDE_FORMAT } from '../../formats/claude-code.ts';
import { CLIENT_VARIABLE, CLIENT_VARIABLE_NAME } from '../../formats/variables.ts';
import { code } from '../../masking/quoting.ts';
import type { Plan } from './plan.ts';

const IN_ANY_FILE = new RegExp(`${CLIENT_VARIABLE}|${CLIENT_VARIABLE_NAME}`, 'g');
const IN_SKILL_FILE = new RegExp(`${IN_ANY_FILE.source}|\\$ARGUMENTS\\b`, 'g');

const NOT_TEXT = /\.(png|jpe?g|gif|webp|ico|pdf|zip|gz|woff2?|[ot]tf|mp[34]|wasm)$/i;
const textsBelow = pathSearch((name, node) => node.kind !== 'folder' && !NOT_TEXT.test(name), holdsInstalledPackages);

/** Lists the variables in a skill's files that only the old client fills in, and the files that could not be searched. */
export async function listClientVariables({ files, lost }: Plan, name: string): Promise<void> {
  const folder = resolvePath(files.root, `skills/${name}`);
  if (folder.kind !== 'folder') return;
  const uses: string[] = [];
  const unread: string[] = [];
  const texts = textsBelow(folder.node).flatMap((path) => {
    const file = resolvePath(files.root, joinPath(folder.path, path));
    return file.kind === 'file' && !file.node.irregular ? { path, node: file.node } : [];
  });
  await fetchAhead(
    files,
    texts.map(({ node }) => node),
    LIMITS.fileBytes,
  );
  for (const { path, node } of texts) {
    const bytes = node.omitted ? undefined : await readBytes(files, node.content, LIMITS.fileBytes);
    if (!bytes) unread.push(code(path));
    const variables = new Set(bytes && decodeText(bytes)?.match(path === 'SKILL.md' ? IN_SKILL_FILE : IN_ANY_FILE));
    if (variables.size > 0) uses.push(`${listed([...variables].map(code))} in ${code(path)}`);
  }
  if (uses.length > 0)
    lost.push({
      subject: `Variables in the skill ${code(name)}`,
      why: `A client that follows Agent Plugins does not fill in variables in a skill. This skill uses ${uses.join('; ')}.`,
      todo: 'Write paths relative to the skill’s own folder, and have the agent ask for other values.',
    });
  if (unread.length > 0)
    lost.push({
      subject: `Any variables in the skill ${code(name)}`,
      why: `These files are too large, or a share link left them out, so they were not searched: ${listed(unread)}.`,
      todo: `Search them for variables such as \`${CLAUDE_FORMAT.variables.root}\`.`,
    });
}
