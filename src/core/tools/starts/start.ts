// The files of a new plugin.
import { applyEdits } from '../../base/files/edits.ts';
import { filesOf } from '../../base/files/memory.ts';
import type { FileLiterals } from '../../base/files/memory.ts';
import { EMPTY_FOLDER } from '../../base/files/tree.ts';
import { jsonFileText } from '../../base/files/write-json.ts';
import { CLAUDE_CODE } from '../../clients/profiles.ts';
import { whyNotAllowed } from '../../report/messages/names.ts';
import { findingsIn } from '../../report/outcomes.ts';
import { loadPlugin } from '../../report/report.ts';
import { schemaId } from '../../spec/identifiers.ts';
import { ROOT_PLACEHOLDER } from '../../spec/placeholders.ts';
import { manifestTemplate, skillTemplate } from '../assist/templates.ts';
import { syncPlugin } from '../sync/sync.ts';
import type { Started, StartRequest } from './kinds.ts';
import { SCRIPT, serverProgram } from './programs.ts';

const RUN_THE_SCRIPT = `
To count the words in a file, run \`node scripts/count-words.mjs FILE\` from this skill's folder, with the file's full path.
`;

function partsOf({ kind, name, description, url }: StartRequest): FileLiterals {
  const [folder, skill] = [`skills/${name}`, skillTemplate(name, description)];
  const serving = (server: object): FileLiterals => ({
    'mcp.json': jsonFileText({ $schema: schemaId('mcp'), mcpServers: { [name]: server } }),
  });
  switch (kind) {
    case 'skill':
      return { [`${folder}/SKILL.md`]: skill };
    case 'script':
      return { [`${folder}/SKILL.md`]: skill + RUN_THE_SCRIPT, [`${folder}/scripts/count-words.mjs`]: SCRIPT };
    case 'remote':
      return serving({ type: 'streamable-http', url });
    case 'local':
      return {
        ...serving({ type: 'stdio', command: 'node', args: [`${ROOT_PLACEHOLDER}/server.mjs`] }),
        'server.mjs': serverProgram(name),
      };
    case 'empty':
      return {};
  }
}

function nameFaultOf({ kind, name }: StartRequest): string | undefined {
  const hasSkill = kind === 'skill' || kind === 'script';
  return whyNotAllowed(name, 'plugin') ?? (hasSkill ? whyNotAllowed(name, 'skill') : undefined);
}

/** Any error is a fault. So is a warning about the URL, so that a key in it is never written. */
export async function startPlugin(request: StartRequest): Promise<Started> {
  const why = nameFaultOf(request);
  if (why) return { root: EMPTY_FOLDER, fault: { field: 'name', message: `The name ${why}.` } };
  const files = filesOf({ 'plugin.json': manifestTemplate(request.name, request.description), ...partsOf(request) });
  const finding = findingsIn((await loadPlugin(files)).outcome).find(
    ({ path, severity }) => severity === 'error' || (path === 'mcp.json' && severity === 'warning'),
  );
  if (finding) {
    const field = finding.path === 'mcp.json' ? 'url' : 'description';
    return { root: EMPTY_FOLDER, fault: { field, message: finding.message } };
  }
  if (request.kind === 'empty') return { root: files.root };
  const { edits } = await syncPlugin(files, '', [CLAUDE_CODE], { followsPortable: true });
  return { root: applyEdits(files.root, edits) };
}
