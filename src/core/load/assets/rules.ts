import { defineRule } from '../rules/rule.ts';

export const notAnIcon = defineRule({
  id: 'assets/not-an-icon',
  severity: 'error',
  section: '4.3',
  title: '`assets/` contains something that is not an icon',
});

export const noPortableIcon = defineRule({
  id: 'assets/no-png',
  severity: 'note',
  section: '4.3.1',
  title: 'no icon is a PNG',
});
