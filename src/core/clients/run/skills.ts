import type { Parts, SkillPart } from '../../layouts/parts.ts';
import { normalPath, searchAll } from '../../layouts/skill-search.ts';
import type { Judge, Opened, SkillReading } from '../models/model.ts';
import type { ClientProfile } from '../profile.ts';
import * as rules from '../rules.ts';
import { doubted, LOADS, noteOf, stoppedBy } from '../ruling.ts';
import type { Ruling } from '../ruling.ts';
import { judgeEntry } from './judge.ts';
import type { Entry, Loaded, Source } from './loading.ts';

interface Judged {
  skill: SkillPart;
  /** Its ruling by itself, without the other skills. */
  own: Ruling;
}

const rulings = new WeakMap<Judge<SkillPart>, WeakMap<SkillPart, Ruling>>();

/** An unchanged skill keeps its ruling from one keystroke to the next. */
function judgeEach(client: ClientProfile, judge: Judge<SkillPart>, skills: readonly SkillPart[]): Judged[] {
  const known = rulings.get(judge) ?? new WeakMap<SkillPart, Ruling>();
  rulings.set(judge, known);
  return skills.map((skill) => {
    let ruling = known.get(skill);
    if (!ruling) known.set(skill, (ruling = judgeEntry(client, judge, skill)));
    return { skill, own: ruling };
  });
}

/** The skills that are refused for the sake of others. */
function sift(
  client: ClientProfile,
  sieves: NonNullable<SkillReading['sieves']>,
  sound: readonly SkillPart[],
  opened: Opened,
): Map<SkillPart, Ruling> {
  const sifted = new Map<SkillPart, Ruling>();
  for (const trait of sieves) {
    for (const [skill, { location, detail, fixes }] of trait.refuses(
      sound.filter((one) => !sifted.has(one)),
      opened,
    ))
      sifted.set(skill, stoppedBy(noteOf(rules.refuses, location, { client, trait, detail }, fixes)));
  }
  return sifted;
}

function doubtsAmong(
  rivals: NonNullable<SkillReading['rivals']>,
  sound: readonly SkillPart[],
): Map<SkillPart, rules.Doubt> {
  const doubts = new Map<SkillPart, rules.Doubt>();
  for (const trait of rivals) {
    const firsts = new Map<string, SkillPart>();
    for (const skill of sound) {
      const detail = trait.nameOf(skill);
      const first = firsts.get(detail);
      if (first) for (const rival of [first, skill]) doubts.set(rival, { doubt: 'trait', trait, detail });
      else firsts.set(detail, skill);
    }
  }
  return doubts;
}

export async function loadSkills(
  client: ClientProfile,
  { searches, judge, sameName, rivals = [], sieves = [] }: SkillReading,
  opened: Opened,
  parts: Parts,
  followsSymlinks: boolean,
): Promise<Loaded> {
  const all = searches(opened);
  const sources = all.flatMap((search): Source | [] => {
    const path = normalPath(search.path);
    if (path === undefined) return [];
    const { kind } = opened.plugin.resolve(path);
    if (kind === 'escapes' && !judge.staysInside)
      return { path, ruling: doubted(LOADS, client, { path }, { doubt: 'outside' }) };
    return kind === 'folder' ? { path, ruling: LOADS } : [];
  });
  const sites = searchAll(parts.root, all, followsSymlinks);
  const names = new Set<string>();
  const skills = judgeEach(client, judge, [...new Set(await parts.skills(sites))]);
  const sound = skills.filter(({ own }) => own.status === 'loaded').map(({ skill }) => skill);
  const [sifted, doubts] = [sift(client, sieves, sound, opened), doubtsAmong(rivals, sound)];
  const entries = skills.map(({ skill, own }): Entry => {
    const { facts } = skill;
    const ruling = sifted.get(skill) ?? own;
    const doubt = doubts.get(skill);
    if (doubt) return { facts, ruling: doubted(ruling, client, facts.location, doubt) };
    if (!sameName || ruling.status !== 'loaded') return { facts, ruling };
    const detail = sameName.nameOf(skill);
    if (names.has(detail))
      return { facts, ruling: stoppedBy(noteOf(rules.refuses, facts.location, { client, trait: sameName, detail })) };
    names.add(detail);
    return { facts, ruling };
  });
  return { sources, entries };
}
