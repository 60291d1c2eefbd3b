// What a client that we ran loses when a `plugin.json` in its own format becomes an Agent Plugins manifest.
import type { Files } from '../../base/files/tree.ts';
import { listed } from '../../base/text/wording.ts';
import { cannotStart, isCutShort } from '../../clients/decision.ts';
import { COMPONENT_KINDS } from '../../clients/kinds.ts';
import type { ClientResult } from '../../clients/result.ts';
import { surveyPlugin } from '../../clients/survey.ts';
import type { Survey } from '../../clients/survey.ts';
import type { SkillCache } from '../../load/context/skill-cache.ts';
import { noSchema, wrongSchema } from '../../load/manifest/rules.ts';
import type { Fact } from '../../load/rules/inspection.ts';

export const SETS_FORMAT: readonly Fact['rule'][] = [noSchema, wrongSchema];

/** By kind, since a fix may rename a component. */
function workingIn({ components }: Survey, { decisionFor }: ClientResult): number[] {
  const working = components.filter((component) => {
    const decision = decisionFor(component);
    return decision.status === 'loaded' && !cannotStart(decision) && !isCutShort(decision);
  });
  return COMPONENT_KINDS.map((kind) => working.filter((one) => one.kind === kind).length);
}

export async function lossOfFormat(before: Files, after: Files, skills: SkillCache): Promise<string | undefined> {
  const [old, now] = [await surveyPlugin(before, {}, skills), await surveyPlugin(after, {}, skills)];
  const losers = old.counted.flatMap((result, column) => {
    const [was, is] = [workingIn(old, result), workingIn(now, now.counted[column] ?? result)];
    return was.some((count, kind) => count > (is[kind] ?? 0)) ? result.client.label : [];
  });
  if (losers.length === 0) return undefined;
  return `${listed(losers)} would then load less of this plugin. Convert it instead, which lists what would be lost.`;
}
