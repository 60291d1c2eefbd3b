// Sets what a modelled client does beside the specification's facts. Errors and warnings stay the specification's.
import { isWithin } from '../base/files/tree.ts';
import { otherComponent } from '../load/ignored/rules.ts';
import type { PluginFacts } from '../load/load.ts';
import { isFactOf } from '../load/rules/inspection.ts';
import type { Fact, Facts } from '../load/rules/inspection.ts';
import { COMPONENT_TYPES } from '../spec/components.ts';
import { applyProfile } from './apply.ts';
import type { DecisionTree } from './apply.ts';
import type { CommandFix } from './choices/command-to-skill.ts';
import { CLIENT_KINDS, rowFacts, withClientBoxes } from './client-boxes.ts';
import type { Component } from './components.ts';
import { below, doubted, isUncertain, LOADS, noteOf, stoppedBy, surelyWorks, withNote } from './decision.ts';
import type { LoadDecision } from './decision.ts';
import { COMPONENT_KINDS, kindOf, KINDS } from './kinds.ts';
import type { ComponentKind } from './kinds.ts';
import type { ClientResult } from './result.ts';
import * as rules from './rules.ts';
import { lostSymlink } from './run/install.ts';
import type { Entry, ModelRun, Source } from './run/model-run.ts';

function sourcesOf({ found }: ModelRun): Source[] {
  return COMPONENT_KINDS.flatMap((kind) => found[kind].sources);
}

export class ModelledResult implements ClientResult {
  readonly client: ClientResult['client'];
  readonly plugin: LoadDecision;
  readonly listed: ClientResult['listed'];
  readonly brokenSource: LoadDecision | undefined;
  readonly extras: ReadonlySet<Component>;
  readonly run: ModelRun;
  readonly #facts: PluginFacts;
  readonly #portable: readonly Component[];
  readonly #matches: ReadonlyMap<Component, Entry>;
  readonly #asSkills: ReadonlyMap<string, CommandFix>;

  constructor(
    facts: PluginFacts,
    run: ModelRun,
    portable: readonly Component[],
    matches: ReadonlyMap<Component, Entry>,
    asSkills: ReadonlyMap<string, CommandFix>,
  ) {
    this.client = run.client;
    this.listed = run.listed;
    this.#facts = facts;
    this.run = run;
    this.#portable = portable;
    this.#matches = matches;
    this.#asSkills = asSkills;
    this.extras = new Set([...matches.keys()].filter(({ isPortable }) => !isPortable));
    this.plugin = this.#mergeWithSpecFindings(run.plugin, facts);
    const sources = this.plugin.status === 'loaded' ? sourcesOf(run) : [];
    this.brokenSource = sources.find(({ decision }) => !surelyWorks(decision))?.decision;
  }

  readonly decisionFor = (component: Component): LoadDecision => below(this.plugin, this.#ownDecision(component));

  #ownDecision(component: Component): LoadDecision {
    const { kind, facts, isPortable } = component;
    const entry = this.#matches.get(component);
    if (!entry) return this.#notFound(kind, facts, isPortable);
    const { location } = entry.facts;
    if (isPortable && location.path === facts.location.path) return this.#mergeWithSpecFindings(entry.decision, facts);
    const decision = this.#mergeWithSpecFindings(entry.decision, undefined);
    const { where } = this.run.found[kind];
    // Where it was found explains only a part that works. The trait's hint is for one that is not found.
    if (!where || !surelyWorks(decision) || CLIENT_KINDS.includes(kind)) return decision;
    const data = { client: this.client, trait: { ...where, hint: undefined } };
    return withNote(decision, noteOf(rules.looksElsewhere, location, data));
  }

  #notFound(kind: ComponentKind, { location, subject }: Facts, isPortable: boolean): LoadDecision {
    const { client, model, layout, found } = this.run;
    const { sources, where: trait, fix, otherwise } = found[kind];
    if (otherwise) return otherwise;
    const { root } = this.#facts.context.reader;
    const lost =
      isPortable || (layout && !layout.isPortable) ? lostSymlink(client, model, root, location.path) : undefined;
    if (lost) return stoppedBy(lost);
    const source = sources.find(({ path }) => isWithin(location.path, path));
    const fixes = isPortable || CLIENT_KINDS.includes(kind) ? [fix] : [];
    const asSkill = subject.kind === 'command' ? this.#asSkills.get(subject.name) : undefined;
    const notes = trait
      ? [noteOf(rules.doesNotLook, asSkill?.location ?? location, { client, trait }, [...fixes, asSkill])]
      : [];
    return below(source?.decision ?? LOADS, { status: 'ignored', notes });
  }

  /** A fault that the specification does not report gets a note if it stops the client. Otherwise it is left out. */
  #mergeWithSpecFindings(decision: LoadDecision, shown: Facts | undefined): LoadDecision {
    const { status, cause } = decision;
    if (!cause && decision.notes.length === 0) return decision;
    const isShown = ({ rule, location }: Fact): boolean =>
      shown?.found.some((fact) => fact.rule === rule && fact.location.path === location.path) ?? false;
    const notes = decision.notes.filter((note) => !isFactOf(note, rules.tolerates) || isShown(note.data.error));
    if (status !== 'failed' || !cause || notes.includes(cause) || isShown(cause))
      return notes.length === decision.notes.length ? decision : { status, cause, notes };
    const note = noteOf(rules.cannotRead, cause.location, { client: this.client, error: cause }, cause.fixes);
    return { status, cause: note, notes: [...notes, note] };
  }

  readonly tree = (known: readonly Component[]): DecisionTree => {
    // A refused marketplace is no fault of this plugin, so its boxes still show what it would load.
    const { onceAccepted: plugin, ...run } = this.run;
    if (plugin)
      return new ModelledResult(this.#facts, { ...run, plugin }, this.#portable, this.#matches, this.#asSkills).tree(
        known,
      );
    const children = this.#facts.children.map((child) => {
      const kind = kindOf(child.subject.kind);
      const rows = kind ? [...this.extras].filter((one) => one.kind === kind) : [];
      return kind ? this.#boxTree(kind, child, rows) : this.#otherTree(child);
    });
    return withClientBoxes(
      { facts: this.#facts, decision: this.plugin, children },
      [...new Set([...known, ...this.extras])],
      (kind, facts, rows) => this.#boxTree(kind, facts, rows),
      (kind) => this.run.found[kind].sources.find(({ decision }) => !surelyWorks(decision))?.path,
    );
  };

  /** `extras` get a row besides those that the specification's box has. */
  #boxTree(kind: ComponentKind, facts: Facts, extras: readonly Component[]): DecisionTree {
    const decision = this.#boxDecision(kind, facts);
    const portable = new Map(this.#portable.map((one) => [one.facts, one]));
    const others = new Set(extras);
    const otherAt = new Map(extras.map((one) => [this.#matches.get(one)?.facts.location.path, one]));

    const decide = (component: Component, shown: Facts | undefined): DecisionTree => {
      const found = this.#matches.get(component)?.facts;
      const isSame = shown === component.facts && shown.location.path === (found ?? shown).location.path;
      const own = this.decisionFor(component);
      // The box that holds it says why. A fix for one row stays on that row.
      const isTold = decision.status !== 'loaded' || own.status === 'unreached';
      const ownFix = kind === 'command' && this.#asSkills.get(component.facts.subject.name);
      const notes = own.notes.filter(
        ({ rule, fixes }) => !isTold || rule === rules.unknown || (ownFix && fixes.includes(ownFix)),
      );
      const status = decision.status === 'failed' ? 'unreached' : own.status;
      return {
        facts: isSame ? shown : { ...rowFacts(component, found), found: shown?.found ?? [] },
        decision: isTold ? { status, cause: own.cause, notes } : own,
        ...(own === decision && { isExplainedAbove: true }),
        children: [],
      };
    };

    const children = facts.children.map((child): DecisionTree => {
      // A skill that the specification passes over takes the place of the row that says so.
      const other = child.subject.kind === 'path' ? otherAt.get(child.location.path) : undefined;
      const component = other && others.delete(other) ? other : portable.get(child);
      return component ? decide(component, child) : applyProfile(child, this.client, 'spec');
    });
    for (const component of others) children.push(decide(component, undefined));
    const subject = { kind: KINDS[kind].type, name: facts.subject.name, present: decision.status !== 'absent' };
    return { facts: decision.status === 'unreached' ? facts : { ...facts, subject }, decision, children };
  }

  #boxDecision(kind: ComponentKind, facts: Facts): LoadDecision {
    if (this.plugin.status !== 'loaded') return { status: 'unreached', notes: [] };
    const { sources, entries } = this.run.found[kind];
    const isPresent = 'present' in facts.subject && facts.subject.present;
    const all = sources.map(({ decision }) => this.#mergeWithSpecFindings(decision, facts));
    const notes = all.flatMap((decision) => decision.notes);
    const isRead =
      all.some(({ status }) => status === 'loaded') || entries.some((one) => one.decision.status === 'loaded');
    if (isRead) return { status: isPresent || entries.length > 0 || notes.length > 0 ? 'loaded' : 'absent', notes };
    if (all[0]) return { ...all[0], notes };
    if (!isPresent) return { status: 'absent', notes };
    const isNoFolder = KINDS[kind].hasOwnFile && facts.found.find(({ severity }) => severity === 'error');
    return isNoFolder
      ? { status: 'failed', cause: isNoFolder, notes }
      : below(this.plugin, this.#notFound(kind, facts, true));
  }

  #otherTree(facts: Facts): DecisionTree {
    const { layout } = this.run;
    const hasOwnFormat = layout !== undefined && !layout.isPortable;
    const { subject, location, found } = facts;
    const { status } = this.plugin;
    const node = applyProfile(
      facts,
      this.client,
      'spec',
      subject.kind === 'extension' && hasOwnFormat ? 'ignored' : status,
    );
    if (status !== 'loaded' || isUncertain(this.plugin)) return node;
    const read = [layout?.manifest ?? [], sourcesOf(this.run).map(({ path }) => path)].flat();
    const isRead =
      subject.kind === 'field'
        ? hasOwnFormat &&
          layout.manifest === location.path &&
          COMPONENT_KINDS.some((kind) => KINDS[kind].field === subject.name)
        : subject.kind === 'path' && read.some((path) => isWithin(path, location.path));
    if (isRead) return { ...node, decision: LOADS };
    // A model that has a reader for a kind knows that the client does not look here.
    const isModelled = CLIENT_KINDS.some(
      (kind) => layout?.[`${kind}s`] && COMPONENT_TYPES[KINDS[kind].type].paths.some((path) => path === subject.name),
    );
    if (isModelled || !found.some(({ rule }) => rule === otherComponent)) return node;
    return { ...node, decision: doubted(node.decision, this.client, location, { doubt: 'other-component' }) };
  }
}
