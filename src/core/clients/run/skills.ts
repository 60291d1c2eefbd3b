import { lastAnswers } from '../../base/memoised.ts';
import type { SkillPart } from '../../layouts/parts.ts';
import { searchAll } from '../../layouts/skill-search.ts';
import { doubted, noteOf, stoppedBy, withNote } from '../decision.ts';
import type { LoadDecision } from '../decision.ts';
import type { Hit, Judge, Opened, SkillReader } from '../models/model.ts';
import type { ClientProfile } from '../profile.ts';
import * as rules from '../rules.ts';
import type { Installation } from './install.ts';
import { judgeEntry, quirkNotes } from './judge.ts';
import type { Entry, Found } from './model-run.ts';
import { sourcesAt } from './sources.ts';

interface Judged {
  skill: SkillPart;
  /** Before any rule that compares it with the other skills. */
  own: LoadDecision;
}

const decisions = new WeakMap<Judge<SkillPart>, WeakMap<SkillPart, LoadDecision>>();
const withFolderNotes = lastAnswers<LoadDecision>();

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

export async function loadSkills(installed: Installation): Promise<Found> {
  const { client, layout, opened, parts, keepsSymlinks } = installed;
  const {
    searches,
    judge,
    sameName,
    nameCollisions = [],
    crossSkillRules = [],
    folderQuirks,
    settingsFile,
    where,
  } = layout.skills;
  const all = searches(opened);
  const sources = sourcesAt(installed, all, judge);
  const sites = searchAll(parts.root, all, keepsSymlinks);
  const names = new Set<string>();
  const skills = judgeEach(client, judge, [...new Set(await parts.skills(sites))]);
  const sound = skills.filter(({ own }) => own.status === 'loaded').map(({ skill }) => skill);
  const [refused, doubts] = [
    refusedForOthers(client, crossSkillRules, sound, opened),
    doubtsAmong(nameCollisions, sound),
  ];
  const settings = settingsFile ? await parts.textsBeside(sound, settingsFile) : undefined;
  const entries: Entry[] = [];
  for (const { skill, own } of skills) {
    let decision = decisionOn(skill, own);
    if (folderQuirks && decision.status === 'loaded') {
      const [part, plain] = [{ skill, plugin: opened.plugin }, decision];
      const hits: Hit[] = [];
      for (const { when } of folderQuirks) hits.push(await when(part));
      decision = withFolderNotes(skill, [client, folderQuirks, plain, ...hits], () =>
        quirkNotes(client, folderQuirks, hits, part, skill.facts.location).reduce(withNote, plain),
      );
    }
    entries.push({ facts: skill.facts, decision, skill, settings: settings?.get(skill) });
  }
  return { sources, entries, where };

  function decisionOn(skill: SkillPart, own: LoadDecision): LoadDecision {
    const { location } = skill.facts;
    const decision = refused.get(skill) ?? own;
    const doubt = doubts.get(skill);
    if (doubt) return doubted(decision, client, location, doubt);
    if (!sameName || decision.status !== 'loaded') return decision;
    const detail = sameName.nameOf(skill);
    if (names.has(detail)) return stoppedBy(noteOf(rules.refuses, location, { client, trait: sameName, detail }));
    names.add(detail);
    return decision;
  }
}
