import type { BrokenSymlink, SymlinkAsText } from '../reading/path-rules.ts';
import { carries, defineRule } from '../rules/rule.ts';

export const wrongFileName = defineRule({
  id: 'discovery/wrong-file-name',
  severity: 'warning',
  section: '7.1',
  title: 'the file is not named `SKILL.md`',
  data: carries<{ name: string }>(),
});

export const tooDeep = defineRule({
  id: 'discovery/too-deep',
  severity: 'warning',
  section: '7.1',
  title: 'the skill is nested too deep',
  data: carries<{ name: string; canMove: boolean }>(),
});

export const outsideFolder = defineRule({
  id: 'discovery/no-folder',
  severity: 'warning',
  section: '7.1',
  title: 'the skill has no folder of its own',
  data: carries<{ path: string; name: string | undefined }>(),
});

export const brokenSymlink = defineRule({
  id: 'discovery/broken-link',
  severity: 'warning',
  section: '7.1',
  title: 'a symlink is broken',
  data: carries<BrokenSymlink>(),
});

export const symlinkAsText = defineRule({
  id: 'discovery/link-as-text',
  severity: 'warning',
  section: '7.1',
  title: 'its folder is a symlink saved as text',
  data: carries<SymlinkAsText>(),
});

export const notAFile = defineRule({
  id: 'discovery/not-a-file',
  severity: 'warning',
  section: '7.1',
  title: '`SKILL.md` is not a file',
});

export const noSkillFile = defineRule({
  id: 'discovery/no-skill-file',
  severity: 'note',
  section: '7.1',
  title: 'the folder has no `SKILL.md`',
  missesPath: true,
});
