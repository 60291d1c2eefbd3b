// An agent is named after its file. It needs a description, and any field that Copilot knows must have the right form.
import { baseName } from '../../../base/files/tree.ts';
import { itemsOf, membersOf, textAt } from '../../../base/syntax/json-nodes.ts';
import { parseJson } from '../../../base/syntax/json.ts';
import type { PromptPart } from '../../../layouts/prompts.ts';
import { normalPath } from '../../../layouts/skill-search.ts';
import { notUtf8, symlinkAsText } from '../../../load/reading/path-rules.ts';
import { lateFrontmatter } from '../../../load/skills/frontmatter-rules.ts';
import { allBut, anyOf, factsOf } from '../../fact-tests.ts';
import { hasFact } from '../common.ts';
import type { Hit } from '../model.ts';
import {
  all,
  fields,
  firstOf,
  mapOf,
  matching,
  OBJECT,
  oneOrList,
  STRING,
  STRING_MAP,
  STRINGS,
  where,
} from '../shape.ts';
import type { Shape } from '../shape.ts';
import * as file from './frontmatter.ts';
import { isFlawless } from './hook-shape.ts';
import type { PromptRules } from './paths.ts';

const evidence = 'github-copilot/agent-files';

const LOCAL = fields(
  { command: STRING, args: STRINGS, tools: STRINGS },
  { type: matching(/^(local|stdio)$/), env: STRING_MAP },
);
const REMOTE = fields({ url: STRING, tools: STRINGS }, { headers: STRING_MAP });
const SERVERS = mapOf(() => (server) => (/^(http|sse)$/.test(textAt(server, 'type') ?? '') ? REMOTE : LOCAL)(server));
const MODELS = all(
  oneOrList(matching(/^[^]/)),
  where((node) => itemsOf(node).length > 0),
);

const FORMS: Record<string, Shape> = {
  tools: oneOrList(STRING),
  skills: STRINGS,
  model: (node) => (node.type === 'array' ? MODELS : STRING)(node),
  'model-policy': matching(/^(preferred|required)$/),
  github: fields({}, { toolsets: STRINGS, permissions: OBJECT }),
  'mcp-servers': (node) => (node.type === 'null' ? undefined : SERVERS(node)),
  hooks: all(OBJECT, (node) =>
    firstOf(membersOf(node).values(), (event) => (isFlawless(event) ? undefined : { node, field: [event.name] })),
  ),
};

const FLAGS = `infer user-invocable disable-model-invocation deferred-tool-loading include-custom-instructions
  strict-tools-list`.split(/\s+/);

function invalidField(agent: PromptPart): Hit {
  const values = file.valuesOf(agent);
  return firstOf(Object.entries(FORMS), ([name, shape]) => {
    if (!values?.has(name)) return undefined;
    const node = parseJson(JSON.stringify(values.get(name)?.value ?? null)).root;
    const misfit = node && shape(node);
    return misfit && file.spotOf(agent, name, [name, ...misfit.field].join('.'));
  });
}

export const AGENTS: PromptRules = {
  nameOf: ({ path }) => baseName(path).replace(/(\.agent)?\.md$/, ''),
  judge: {
    quirks: [
      {
        ...file.INVALID_YAML,
        evidence,
        id: 'yaml',
        when: (agent) =>
          file.INVALID_YAML.when(agent) || hasFact(anyOf(file.MALFORMED, factsOf(lateFrontmatter)))(agent),
      },
      ...file.ANY_FILE,
      {
        evidence,
        id: 'description',
        about: 'no description',
        says: 'skips an agent that has no `description` in its frontmatter.',
        hint: 'Add one that says when to use the agent. If this file is no agent, move it out of this folder.',
        when: (agent) => agent.document && !file.valuesOf(agent)?.has('description'),
      },
      { ...file.notAString('an agent', ['name', 'description', 'reasoning-effort']), evidence, id: 'string' },
      { ...file.notABoolean('an agent', FLAGS), evidence, id: 'boolean' },
      {
        evidence,
        id: 'field',
        about: 'a field is invalid',
        says: (field) => `skips this agent, because ${field} is missing or not in a form that it takes.`,
        hint: '`tools` and `model` take a name or a list of names, and `skills` only a list. A server needs `tools`, and a local one `args` too.',
        when: invalidField,
      },
    ],
    tolerates: allBut(factsOf(notUtf8), factsOf(symlinkAsText)),
  },
  clashes: [
    {
      evidence,
      id: 'same-name',
      about: 'same name',
      says: (name) =>
        `reads only one agent file named ${name}: the first, or in one folder the one that ends in \`.agent.md\`.`,
      hint: 'Give each agent’s file a name of its own.',
      when({ name, earlier, path, search, plugin }) {
        const preferred = `${path.slice(0, -baseName(path).length)}${name}.agent.md`;
        const isHidden =
          path !== preferred && path !== normalPath(search.path) && plugin.resolve(preferred).kind === 'file';
        return (isHidden || earlier.has(name)) && name;
      },
    },
  ],
};
