// Commands, agents and hooks have no box by the specification. In a named client they get one, with a row for each that is known.
import type { Location, Position } from '../base/text/location.ts';
import { Inspection } from '../load/rules/inspection.ts';
import type { Fact, Facts } from '../load/rules/inspection.ts';
import { COMPONENT_TYPES, isClientType } from '../spec/components.ts';
import type { DecisionTree } from './apply.ts';
import type { Component } from './components.ts';
import { COMPONENT_KINDS, KINDS } from './kinds.ts';
import type { ComponentKind } from './kinds.ts';

export const CLIENT_KINDS = COMPONENT_KINDS.filter((kind) => isClientType(KINDS[kind].type));

function boxFacts(kind: ComponentKind, path: string): Facts {
  const { type } = KINDS[kind];
  const subject = { kind: type, name: COMPONENT_TYPES[type].paths[0], present: true };
  return new Inspection('client/support').facts(subject, '11.3', { path });
}

/** For a component that the specification does not find. A key in a shared file has the name that `found`, the client's, has. */
export function rowFacts({ kind, name, facts, isCopy }: Component, found?: Facts): Facts {
  const own = found && !KINDS[kind].hasOwnFile ? found.subject.name : name;
  const shown = found ?? facts;
  return { ...shown, subject: { ...shown.subject, name: own, ...(isCopy && { isCopy }) }, found: [] };
}

function isInside({ location: inner }: Fact, { path, range }: Location): boolean {
  const start = inner.range?.start;
  const isAfter = (a: Position, b: Position): boolean => (a.line - b.line || a.column - b.column) >= 0;
  return (
    inner.path === path &&
    start !== undefined &&
    range !== undefined &&
    isAfter(start, range.start) &&
    isAfter(range.end, start)
  );
}

/** A warning about a hook is the plugin's by the specification. Here it moves to that hook's row. */
function withOwnFaults(box: DecisionTree, unplaced: Set<Fact>): DecisionTree {
  const children = box.children.map((row) => {
    const own = [...unplaced].filter((fact) => isInside(fact, row.facts.location) && unplaced.delete(fact));
    return own.length === 0 ? row : { ...row, facts: { ...row.facts, found: own } };
  });
  return { ...box, children };
}

/**
 * Puts the boxes after the specification's, in place of the rows that say that it ignores their folders. `brokenAt` gives a place
 * that the client fails to read, which needs a box even if nothing in it is known.
 */
export function withClientBoxes(
  tree: DecisionTree,
  components: readonly Component[],
  boxOf: (kind: ComponentKind, facts: Facts, rows: Component[]) => DecisionTree,
  brokenAt: (kind: ComponentKind) => string | undefined = () => undefined,
): DecisionTree {
  const replaced = new Set<string>();
  const unplaced = new Set(tree.facts.found);
  const boxes = CLIENT_KINDS.flatMap((kind) => {
    const rows = components.filter((one) => one.kind === kind);
    const path = brokenAt(kind) ?? rows[0]?.facts.location.path;
    if (path === undefined) return [];
    for (const usual of COMPONENT_TYPES[KINDS[kind].type].paths) replaced.add(usual);
    return withOwnFaults(boxOf(kind, boxFacts(kind, path), rows), unplaced);
  });
  if (boxes.length === 0) return tree;
  const isReplaced = ({ facts: { subject, found } }: DecisionTree): boolean =>
    subject.kind === 'path' && replaced.has(subject.name) && found.every(({ severity }) => severity === 'note');
  const children = tree.children.filter((child) => !isReplaced(child));
  const end = children.findLastIndex(({ facts }) => 'present' in facts.subject) + 1;
  return { ...tree, facts: { ...tree.facts, found: [...unplaced] }, children: children.toSpliced(end, 0, ...boxes) };
}
