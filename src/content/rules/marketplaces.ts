import type { FileLiterals } from '../../core/base/files/memory.ts';
import { marketplace } from '../client-samples.ts';
import { GREET_SKILL, manifest, plugin } from '../samples.ts';
import type { Explanations } from './explanation.ts';

const CLAUDE_FILE = '.claude-plugin/marketplace.json';
const CODEX_FILE = '.agents/plugins/marketplace.json';
const DEMO = { name: 'demo', source: './' };
const EXTRA = { name: 'extra', source: './plugins/extra' };
const EXTRA_PLUGIN = { 'plugins/extra/plugin.json': manifest({ name: 'extra' }) };

/** A plugin that is its own marketplace. */
export function listing(entries: object[] = [DEMO], fields: object = {}, files: FileLiterals = {}): FileLiterals {
  return plugin({ ...GREET_SKILL, [CLAUDE_FILE]: marketplace(entries, fields), ...files });
}

export const MARKETPLACE_RULES: Explanations<'marketplace'> = {
  'marketplace/refused': {
    means:
      'A client that we ran refuses this marketplace file, so its users can install none of the plugins in it. The message names the clients and the cause. In the example, the `owner` is missing.',
    effect: 'loads',
    why: 'Most people install plugins from a marketplace. Each client checks that file in its own way, and the specification does not define it.',
    failing: listing(undefined, { owner: undefined }),
    passing: listing(),
  },
  'marketplace/entry-fails': {
    means:
      'A client that we ran accepts the marketplace, but cannot use this entry. In the example, the source does not start with `./`.',
    effect: 'loads',
    fixes: { 'Change to `./plugins/extra`': 'safe' },
    why: 'The other entries still install, so this is easy to miss.',
    failing: listing([DEMO, { ...EXTRA, source: 'plugins/extra' }], {}, EXTRA_PLUGIN),
    passing: listing([DEMO, EXTRA], {}, EXTRA_PLUGIN),
  },
  'marketplace/missing-folder': {
    means: 'An entry’s `source` is a folder of this repository, and that folder does not exist.',
    effect: 'loads',
    why: 'A client lists the entry, and fails only when someone installs it. This often follows a rename.',
    failing: listing([DEMO, { ...EXTRA, source: './extra' }], {}, EXTRA_PLUGIN),
    fixes: { 'Change to `./plugins/extra`': 'unsafe' },
    passing: listing([DEMO, EXTRA], {}, EXTRA_PLUGIN),
  },
  'marketplace/plugin-fails': {
    means:
      'A client’s marketplace has a sound entry for this plugin, but the client refuses the plugin itself. In the example, OpenClaw refuses a `package.json` that is cut off.',
    effect: 'loads',
    why: 'The marketplace offers the plugin to that client’s users, who then cannot install it.',
    failing: listing(undefined, {}, { 'package.json': '{ "name":\n' }),
    passing: listing(),
  },
  'marketplace/unlisted-plugin': {
    means:
      'The repository has a marketplace, and this plugin is not in it. It is a warning if the plugin’s folder is beside a listed one. Elsewhere it is a note, since it may be a template or test data.',
    effect: 'loads',
    why: 'A client does not search a repository. It offers only what the marketplace lists.',
    failing: listing([DEMO, EXTRA], {}, { ...EXTRA_PLUGIN, 'plugins/new/plugin.json': manifest({ name: 'new' }) }),
    passing: listing([DEMO, EXTRA], {}, EXTRA_PLUGIN),
  },
  'marketplace/lists-differ': {
    means: 'The repository has several marketplace files, and one lacks plugins that another lists.',
    effect: 'loads',
    why: 'A client reads only the first marketplace file that it finds, so its users do not see the rest.',
    failing: listing([DEMO, EXTRA], {}, { ...EXTRA_PLUGIN, [CODEX_FILE]: marketplace([DEMO]) }),
    passing: listing([DEMO, EXTRA], {}, EXTRA_PLUGIN),
  },
};
