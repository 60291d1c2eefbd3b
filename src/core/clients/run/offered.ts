// What a client has to tell the model about, and whether that fits.
import { baseName } from '../../base/files/tree.ts';
import { memoised } from '../../base/memoised.ts';
import { formatCount } from '../../base/text/wording.ts';
import type { SkillPart } from '../../layouts/parts.ts';
import type { MarkdownPart } from '../../layouts/prompts.ts';
import type { Fact } from '../../load/rules/inspection.ts';
import { noteOf } from '../decision.ts';
import type { Offered, PromptItem, PromptList, PromptSetting } from '../models/prompt.ts';
import { remark } from '../rules.ts';
import type { ModelRun } from './model-run.ts';

function offer(kind: Offered['kind'], name: string, { facts, fields, document }: MarkdownPart): Offered {
  const description = fields?.get('description')?.text ?? '';
  return { kind, name, description, fields, document, path: facts.location.path, text: document?.text ?? '' };
}

export const offeredSkill = memoised((skill: SkillPart) =>
  offer('skill', skill.fields?.get('name')?.text || baseName(skill.folder), skill),
);

function offeredBy({ found }: ModelRun): Offered[] {
  return (['skill', 'command', 'agent'] as const).flatMap((kind) =>
    found[kind].entries.flatMap(({ facts, decision, skill, prompt, described, settings }) => {
      if (decision.status !== 'loaded') return [];
      const { subject } = facts;
      if (skill) return settings ? { ...offeredSkill(skill), settings } : offeredSkill(skill);
      const name = ('listedAs' in subject && subject.listedAs) || subject.name;
      return { ...offer(kind, name, prompt ?? { facts }), described };
    }),
  );
}

export function settingOf({ layout }: ModelRun, pluginName: string): PromptSetting {
  return { pluginName, isPortable: layout?.isPortable === true };
}

/** Gives `undefined` for a client whose prompt we have not recorded. */
export function promptListsOf(run: ModelRun, pluginName: string): PromptList[] | undefined {
  return run.model.prompt?.lists(offeredBy(run), settingOf(run, pluginName));
}

export type DescriptionState = 'whole' | 'cut' | 'none';

export function descriptionStateOf({ description, shown }: PromptItem): DescriptionState {
  if (typeof shown !== 'number' || shown === 0) return 'none';
  return shown < description.length ? 'cut' : 'whole';
}

/** For a plugin that is past a limit even with no other plugin installed. */
export function overflowNotes(run: ModelRun, pluginName: string): Fact[] {
  const { client, model } = run;
  return (promptListsOf(run, pluginName) ?? []).flatMap(({ limit = Infinity, items }) => {
    const offered = items.filter(({ shown }) => shown !== 'hidden');
    const short = offered.filter((item) => item.size < item.wholeSize);
    if (!model.prompt || !short[0] || offered.reduce((sum, { wholeSize }) => sum + wholeSize, 0) <= limit) return [];
    // Where only names are listed, shorter descriptions would not help.
    const isNames =
      short.every(({ shown }) => shown === 'unlisted') && offered.every((item) => descriptionStateOf(item) === 'none');
    const [what, does] = isNames ? ['names', 'leaves out'] : ['descriptions', 'shortens or leaves out'];
    const trait = {
      evidence: model.prompt.evidence,
      about: `too many ${what}`,
      says: `has no room for all the ${what}, even with no other plugin installed. It ${does} ${formatCount(short.length)} of ${formatCount(offered.length)}, so the model may never pick those.`,
      hint: `Shorten the ${what}, or split the plugin. The Context tab and the \`context\` command show each one.`,
    };
    return noteOf(remark, { path: short[0].part.path }, { client, trait });
  });
}
