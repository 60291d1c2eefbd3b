import { code } from '../../base/masking/quoting.ts';
import type { Fix } from '../fixes/fix.ts';
import { describeLinkAsText, linkFault } from '../reading/path-rules.ts';
import type { LinkAsText } from '../reading/symlinks.ts';
import { defineRule } from '../rules/rule.ts';

export const wrongFileName = defineRule({
  id: 'discovery/wrong-file-name',
  severity: 'warning',
  section: '7.1',
  title: 'the file is not named `SKILL.md`',
  describe: (name: string, fix: Fix | undefined) => ({
    message: `${code(name)} is not found as a skill. The name must be exactly \`SKILL.md\`.`,
    hint: 'Rename it to `SKILL.md`.',
    fixes: [fix],
  }),
});

export const tooDeep = defineRule({
  id: 'discovery/too-deep',
  severity: 'warning',
  section: '7.1',
  title: 'the skill is too deep',
  describe: (name: string, fix: Fix | undefined) => ({
    message: 'This skill is too deep. A client looks only one folder down from `skills/`.',
    hint: fix
      ? `Move it to ${code(`skills/${name}/`)}.`
      : `Its place would be ${code(`skills/${name}/`)}. If it is already there too, this one can stay.`,
    fixes: [fix],
  }),
});

export const outsideFolder = defineRule({
  id: 'discovery/no-folder',
  severity: 'warning',
  section: '7.1',
  title: 'the skill has no folder of its own',
  describe: (path: string, name: string | undefined, fix: Fix | undefined) => ({
    message: `${code(path)} is not found as a skill. Each skill needs a folder of its own in \`skills/\`.`,
    hint: `Move it to ${code(`skills/${name ?? '<name>'}/SKILL.md`)}.`,
    restsOn: [{ path, part: 'whole' }],
    fixes: [fix],
  }),
});

export const brokenLink = defineRule({
  id: 'discovery/broken-link',
  severity: 'warning',
  section: '7.1',
  title: 'a link leads nowhere',
  describe: (path: string, how: 'dangles' | 'loops') => ({
    message: `${code(path)} ${linkFault(how)}, so no skill is found there.`,
    hint: 'Point the link at something in the plugin, or remove it.',
  }),
});

export const linkAsText = defineRule({
  id: 'discovery/link-as-text',
  severity: 'warning',
  section: '7.1',
  title: 'its folder is a symlink saved as text',
  describe: (path: string, link: LinkAsText) => describeLinkAsText(path, link),
});

export const notAFile = defineRule({
  id: 'discovery/not-a-file',
  severity: 'warning',
  section: '7.1',
  title: '`SKILL.md` is not a file',
  describe: () => ({
    message: 'This `SKILL.md` is not a regular file, so no skill is found there.',
    hint: 'Replace it with a file of that name.',
  }),
});

export const noSkillFile = defineRule({
  id: 'discovery/no-skill-file',
  severity: 'note',
  section: '7.1',
  title: 'the folder has no `SKILL.md`',
  missesPath: true,
  describe: () => ({
    message: 'It has no `SKILL.md`, so it is not a skill.',
    hint: 'Add one if it should be.',
  }),
});
