// With the plugin's folder in `~/.hermes/plugins/`. The scan that `hermes plugins install` makes is not modelled.
import { membersOf, textOf, valueOf } from '../../../base/syntax/json-nodes.ts';
import type { JsonNode, Member } from '../../../base/syntax/json-nodes.ts';
import type { ClientLayout, ClientModel, FileJudge, FilePart, Opened } from '../model.ts';
import { isSound, portableServers, survives } from '../portable.ts';
import { REFUSALS, SERVERS, TOLERATED } from './servers.ts';
import { SKILLS } from './skills.ts';
import { DISCOVERY, LOADER } from './sources.ts';

function settingsIn({ json }: FilePart): JsonNode | undefined {
  return valueOf(valueOf(valueOf(json?.root, 'extensions'), 'com.nousresearch.hermes'), 'servers');
}

function serverSettings(part: FilePart): Member[] {
  return [...membersOf(settingsIn(part)).values()];
}

function isFaulty(settings: JsonNode): boolean {
  const [trust, timeout] = [valueOf(settings, 'trust'), valueOf(settings, 'timeout')];
  return (
    settings.type !== 'object' ||
    (trust !== undefined && !['full', 'untrusted'].includes(textOf(trust) ?? '')) ||
    (timeout !== undefined && !(timeout.type === 'number' && Number(timeout.value) > 0)) ||
    (membersOf(settings).has('liveness') && !needsApp(settings))
  );
}

function needsApp(settings: JsonNode): boolean {
  return ['app', 'requires'].some((name) => membersOf(settings).has(name));
}

const MANIFEST: FileJudge = {
  staysInside: true,
  quirks: [
    {
      evidence: LOADER,
      about: 'invalid server settings',
      says: 'refuses a plugin whose `com.nousresearch.hermes` extension has invalid `servers`.',
      hint: 'Each server’s settings are an object. `trust` is `full` or `untrusted`, `timeout` is above 0, and `liveness` needs `app` or `requires`.',
      when: (part) =>
        (settingsIn(part)?.type ?? 'object') !== 'object' || serverSettings(part).some(({ value }) => isFaulty(value)),
    },
    {
      evidence: LOADER,
      about: 'settings for a missing server',
      says: (name) => `refuses the whole plugin, since it has settings for ${name}, and no such server loads.`,
      when: async (part) => {
        const servers = await portableServers(part.plugin);
        const loads = (name: string): boolean =>
          servers.some((server) => server.name === name && survives(server, TOLERATED, REFUSALS));
        return serverSettings(part).find(({ name }) => !loads(name))?.name;
      },
    },
    {
      evidence: LOADER,
      about: '`type` is an array or an object',
      says: (name) => `fails on the whole plugin, since the \`type\` of ${name} is an array or an object.`,
      when: async ({ plugin }) =>
        (await portableServers(plugin)).find(({ node }) =>
          ['array', 'object'].includes(valueOf(node, 'type')?.type ?? ''),
        )?.name,
    },
    {
      evidence: LOADER,
      about: 'needs an application',
      says: (name) => `checks which application ${name} needs on the user’s machine. The result is not known.`,
      outcome: 'unknown',
      when: (part) =>
        isSound(part) && serverSettings(part).find(({ value }) => needsApp(value) || membersOf(value).size === 0)?.name,
    },
  ],
};

function nativeManifest({ plugin }: Opened): string | undefined {
  return ['plugin.yaml', 'plugin.yml'].find((name) => plugin.resolve(name).kind !== 'missing');
}

const PORTABLE: ClientLayout = {
  manifest: 'plugin.json',
  isPortable: true,
  judge: MANIFEST,
  skills: SKILLS,
  servers: SERVERS,
};

export const HERMES: ClientModel = {
  install: [
    {
      evidence: DISCOVERY,
      about: 'a Python plugin',
      says: (name) =>
        `prefers ${name} to \`plugin.json\`, and runs the plugin as Python code. What that code loads is not known.`,
      outcome: 'unknown',
      when: nativeManifest,
    },
  ],
  layouts: [{ ...PORTABLE, manifest: undefined, takes: (opened) => nativeManifest(opened) !== undefined }, PORTABLE],
  noLayout: { evidence: DISCOVERY, says: 'needs a `plugin.json` at the top, or a `plugin.yaml` of its own.' },
};
