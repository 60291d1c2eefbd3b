import type { SkillPart } from '../../layouts/parts.ts';
import { normalPath, searchAll } from '../../layouts/skill-search.ts';
import { doubted, LOADS, noteOf, stoppedBy } from '../decision.ts';
import type { LoadDecision } from '../decision.ts';
import type { Judge, Opened, SkillReader } from '../models/model.ts';
import type { ClientProfile } from '../profile.ts';
import * as rules from '../rules.ts';
import type { Installation } from './install.ts';
import { judgeEntry } from './judge.ts';
import type { Entry, Found, Source } from './model-run.ts';

interface Judged {
  skill: SkillPart;
  /** Before any rule that compares it with the other skills. */
  own: LoadDecision;
}

const decisions = new WeakMap<Judge<SkillPart>, WeakMap<SkillPart, LoadDecision>>();

/** An unchanged skill keeps its decision from one keystroke to the next. */
function judgeEach(client: ClientProfile, judge: Judge<SkillPart>, skills: readonly SkillPart[]): Judged[] {
  const known = decisions.get(judge) ?? new WeakMap<SkillPart, LoadDecision>();
  decisions.set(judge, known);
  return skills.map((skill) => {
    let decision = known.get(skill);
    if (!decision) known.set(skill, (decision = judgeEntry(client, judge, skill)));
    return { skill, own: decision };
  });
}

/** The skills that a rule about several skills refuses. */
function refusedForOthers(
  client: ClientProfile,
  crossSkillRules: NonNullable<SkillReader['crossSkillRules']>,
  sound: readonly SkillPart[],
  opened: Opened,
): Map<SkillPart, LoadDecision> {
  const refused = new Map<SkillPart, LoadDecision>();
  for (const trait of crossSkillRules) {
    for (const [skill, { location, detail, fixes }] of trait.refuses(
      sound.filter((one) => !refused.has(one)),
      opened,
    ))
      refused.set(skill, stoppedBy(noteOf(rules.refuses, location, { client, trait, detail }, fixes)));
  }
  return refused;
}

function doubtsAmong(
  nameCollisions: NonNullable<SkillReader['nameCollisions']>,
  sound: readonly SkillPart[],
): Map<SkillPart, rules.Doubt> {
  const doubts = new Map<SkillPart, rules.Doubt>();
  for (const trait of nameCollisions) {
    const firsts = new Map<string, SkillPart>();
    for (const skill of sound) {
      const detail = trait.nameOf(skill);
      const first = firsts.get(detail);
      if (first) for (const one of [first, skill]) doubts.set(one, { doubt: 'trait', trait, detail });
      else firsts.set(detail, skill);
    }
  }
  return doubts;
}

export async function loadSkills({ client, layout, opened, parts, keepsSymlinks }: Installation): Promise<Found> {
  const { searches, judge, sameName, nameCollisions = [], crossSkillRules = [], where } = layout.skills;
  const all = searches(opened);
  const sources = all.flatMap((search): Source | [] => {
    const path = normalPath(search.path);
    if (path === undefined) return [];
    const { kind } = opened.plugin.resolve(path);
    if (kind === 'escapes' && !judge.staysInside)
      return { path, decision: doubted(LOADS, client, { path }, { doubt: 'outside' }) };
    return kind === 'folder' ? { path, decision: LOADS } : [];
  });
  const sites = searchAll(parts.root, all, keepsSymlinks);
  const names = new Set<string>();
  const skills = judgeEach(client, judge, [...new Set(await parts.skills(sites))]);
  const sound = skills.filter(({ own }) => own.status === 'loaded').map(({ skill }) => skill);
  const [refused, doubts] = [
    refusedForOthers(client, crossSkillRules, sound, opened),
    doubtsAmong(nameCollisions, sound),
  ];
  const entries = skills.map(({ skill, own }): Entry => {
    const { facts } = skill;
    const decision = refused.get(skill) ?? own;
    const doubt = doubts.get(skill);
    if (doubt) return { facts, decision: doubted(decision, client, facts.location, doubt) };
    if (!sameName || decision.status !== 'loaded') return { facts, decision };
    const detail = sameName.nameOf(skill);
    if (names.has(detail))
      return { facts, decision: stoppedBy(noteOf(rules.refuses, facts.location, { client, trait: sameName, detail })) };
    names.add(detail);
    return { facts, decision };
  });
  return { sources, entries, where };
}
