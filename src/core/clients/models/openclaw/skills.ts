import { hasMoreBytes } from '../../../base/files/content.ts';
import { baseName, isWithin, joinPath, parentPath } from '../../../base/files/tree.ts';
import { PORTABLE_FORMAT } from '../../../formats/common.ts';
import type { SkillPart } from '../../../layouts/parts.ts';
import { normalPath } from '../../../layouts/skill-search.ts';
import { replaceWithCopy } from '../../../load/reading/symlinks.ts';
import { noDescription } from '../../../load/skills/field-rules.ts';
import { factsOf } from '../../fact-tests.ts';
import { hasFact } from '../common.ts';
import type { Installed, Judge, Opened, CrossSkillRule, SkillReader, Spot } from '../model.ts';
import { parsedSkill } from './frontmatter.ts';
import { leavingPath, NOT_UTF8 } from './reading.ts';

const BUILT_IN =
  '1password add-model-provider apple-notes apple-reminders bear-notes blogwatcher blucli browser-automation camsnap canvas clawhub cloud-image-bake coding-agent configure-channel control-ui diagnose-gateway diagram-maker eightctl gemini gh-issues gifgrep github gog goplaces healthcheck himalaya mcporter meme-maker model-usage nano-pdf node-connect node-inspect-debugger notion obsidian openai-whisper openai-whisper-api openhue oracle ordercli peekaboo python-debugpy sag sherpa-onnx-tts skill-creator songsee sonoscli spike spotify-player summarize taskflow taskflow-inbox-triage things-mac tmux trello visualize weather xurl'.split(
    ' ',
  );

function nameOf(skill: SkillPart): string {
  return parsedSkill(skill).name || baseName(skill.folder);
}

const JUDGE: Judge<SkillPart> = {
  staysInside: true,
  // It needs frontmatter, and checks nothing in it but what the quirks say.
  tolerates: ({ rule }) => /^(text|skill\/(?!.*frontmatter))/.test(rule.id),
  quirks: [
    NOT_UTF8,
    {
      evidence: 'openclaw/frontmatter',
      about: 'invalid YAML',
      says: 'skips a skill with invalid YAML, unless the error is in a one-line description.',
      hint: 'Put quotes around a value that contains `: ` or starts with a symbol.',
      when: (skill) => {
        const { fault } = parsedSkill(skill);
        const location = fault && skill.document?.at(fault);
        const line = location?.range?.start.line;
        const fixes = skill.facts.found.find((fact) => fact.location.range?.start.line === line)?.fixes;
        return location && { location, fixes };
      },
    },
    {
      evidence: 'rules/skill/no-description/failing',
      about: 'no description',
      says: 'skips a skill with no description.',
      when: (skill) =>
        skill.document &&
        !parsedSkill(skill).hasDescription &&
        (hasFact(factsOf(noDescription))(skill) ?? !!skill.fields),
    },
    {
      evidence: 'openclaw/large-skill',
      about: 'too large',
      says: 'skips a `SKILL.md` of over 256,000 bytes.',
      hint: 'Move the details to files beside it.',
      when: ({ document }) => document && hasMoreBytes(document.text, 256_000),
    },
    {
      evidence: 'openclaw/skill-names',
      about: 'name of a built-in skill',
      says: (name) => `comes with a skill named ${name}, and uses that one instead.`,
      hint: 'Give yours another name.',
      when: (skill) => BUILT_IN.find((name) => name === nameOf(skill)),
    },
  ],
};

type Roots = (opened: Opened) => string[];

function realPath(plugin: Installed, path: string): string {
  const resolution = plugin.resolve(path);
  return 'path' in resolution ? resolution.path : path;
}

/** `follows` is asked about each skill that has a symlink between the folder searched and its file. */
function symlinks(
  trait: Pick<CrossSkillRule, 'evidence' | 'says'>,
  rootsOf: Roots,
  follows: (plugin: Installed, root: string, skill: SkillPart) => boolean,
): CrossSkillRule {
  return {
    ...trait,
    about: 'symlink',
    hint: 'Replace the symlink with the real file or folder.',
    refuses: (skills, opened) =>
      skills.flatMap((skill): [SkillPart, Spot][] => {
        const { plugin } = opened;
        const { path, target } = skill.facts.location;
        if (target === undefined) return [];
        const root = rootsOf(opened).findLast((one) => isWithin(path, one)) ?? '';
        const symlink = plugin.resolve(path).symlinks[plugin.resolve(root).symlinks.length];
        if (symlink === undefined || follows(plugin, root, skill)) return [];
        return [[skill, { location: { path: symlink }, fixes: [replaceWithCopy(plugin.root, symlink)] }]];
      }),
  };
}

/** It reads the skills that are directly in a searched folder twice: the second time by folder name, one for each. */
function sameName(rootsOf: Roots): CrossSkillRule {
  return {
    evidence: 'openclaw/skill-names',
    id: 'same-name',
    about: 'same name',
    says: (path) => `loads one skill of each name, and uses ${path} instead.`,
    hint: 'Give each its own name.',
    refuses: (skills, opened) => {
      const roots = new Set(rootsOf(opened));
      const direct = skills.filter(
        ({ folder, facts }) =>
          (roots.has(folder) || roots.has(parentPath(folder))) &&
          !baseName(folder).startsWith('.') &&
          !facts.location.target,
      );
      const byFolder = new Map(direct.toReversed().map((skill) => [baseName(skill.folder), skill]));
      const again = [...byFolder.keys()].toSorted().flatMap((name) => byFolder.get(name) ?? []);
      const winners = new Map([...skills, ...again].map((skill) => [nameOf(skill), skill]));
      return skills.flatMap((skill): [SkillPart, Spot][] => {
        const winner = winners.get(nameOf(skill));
        return winner === skill
          ? []
          : [[skill, { location: skill.facts.location, detail: winner?.facts.location.path }]];
      });
    },
  };
}

const PORTABLE_ROOTS: Roots = () => ['skills'];

export const PORTABLE_SKILLS: SkillReader = {
  where: { evidence: 'github-copilot/skill-folders', says: 'looks only in the folders of `skills/`.' },
  searches: PORTABLE_FORMAT.skillSearches,
  judge: JUDGE,
  crossSkillRules: [
    symlinks(
      { evidence: 'openclaw/linked-skills', says: 'skips a skill whose folder or `SKILL.md` is a symlink.' },
      PORTABLE_ROOTS,
      () => false,
    ),
    sameName(PORTABLE_ROOTS),
  ],
};

function passesOver(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules';
}

/** In every layout but the portable one. `pathsOf` gives the folders to search, as the manifest writes them. */
export function otherSkills(where: SkillReader['where'], pathsOf: Roots): SkillReader {
  const rootsOf: Roots = (opened) => pathsOf(opened).flatMap((path) => normalPath(path) ?? []);
  return {
    where,
    misses: [leavingPath('skills')],
    searches: (opened) =>
      rootsOf(opened)
        .flatMap((root) =>
          opened.plugin.resolve(joinPath(root, 'SKILL.md')).kind === 'file' ? root : [root, joinPath(root, 'skills')],
        )
        .map((path) => ({ path, depth: baseName(path) === 'skills' ? 6 : 2, itself: 'only', passesOver })),
    judge: JUDGE,
    crossSkillRules: [
      symlinks(
        {
          evidence: 'openclaw/linked-claude-skills',
          says: 'skips a symlink that leads out of the folder that it searches, or a `SKILL.md` that leads out of its skill.',
        },
        rootsOf,
        (plugin, root, { folder, facts }) =>
          isWithin(realPath(plugin, folder), realPath(plugin, root)) &&
          isWithin(realPath(plugin, facts.location.path), realPath(plugin, folder)),
      ),
      {
        evidence: 'openclaw/many-skills',
        about: 'over 200 skills',
        says: 'loads only the first 200 skills of a folder for this kind of plugin.',
        hint: 'It has no such limit in the Agent Plugins format.',
        refuses: (skills, opened) => {
          const kept = new Set(
            rootsOf(opened).flatMap((root) => skills.filter(({ folder }) => isWithin(folder, root)).slice(0, 200)),
          );
          return skills.filter((skill) => !kept.has(skill)).map((skill) => [skill, { location: skill.facts.location }]);
        },
      },
      sameName(rootsOf),
    ],
  };
}
