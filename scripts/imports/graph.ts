import { posix } from 'node:path';
import { parseSync, Visitor } from 'vite';

export interface Import {
  from: string;
  /** A path from the project's root, or a package as it is written. */
  to: string;
  /** It leaves nothing behind in the built code. */
  isTypeOnly: boolean;
}

/** Static imports, re-exports, `import()` and `import('…').Type`. */
export function importsIn(from: string, text: string): Import[] {
  const imports: Import[] = [];
  function add(written: string, isTypeOnly: boolean): void {
    const [path = ''] = written.split('?');
    imports.push({ from, to: path.startsWith('.') ? posix.join(posix.dirname(from), path) : path, isTypeOnly });
  }
  new Visitor({
    ImportDeclaration: ({ source, importKind }) => add(source.value, importKind === 'type'),
    ExportAllDeclaration: ({ source, exportKind }) => add(source.value, exportKind === 'type'),
    ExportNamedDeclaration: ({ source, exportKind }) => {
      if (source) add(source.value, exportKind === 'type');
    },
    ImportExpression: ({ source }) => {
      if (source.type === 'Literal') add(String(source.value), false);
    },
    TSImportType: ({ source }) => add(source.value, true),
  }).visit(parseSync(from, text).program);
  return imports;
}

type Graph = Map<string, Set<string>>;

export function graphOf(edges: readonly { from: string; to: string }[]): Graph {
  const graph: Graph = new Map();
  for (const { from, to } of edges) graph.set(from, (graph.get(from) ?? new Set<string>()).add(to));
  return graph;
}

/** The shortest way, of at least one step, to something that `isGoal` takes. It includes both ends. */
export function wayFrom(graph: Graph, start: string, isGoal: (node: string) => boolean): string[] | undefined {
  const ways = new Map([[start, [start]]]);
  for (const [node, way] of ways) {
    for (const next of graph.get(node) ?? []) {
      if (isGoal(next)) return [...way, next];
      if (!ways.has(next)) ways.set(next, [...way, next]);
    }
  }
  return undefined;
}

/** Every node that lies on a ring is in at least one of these. */
export function ringsIn(graph: Graph): string[][] {
  const rings: string[][] = [];
  for (const start of graph.keys()) {
    const ring = rings.flat().includes(start) ? undefined : wayFrom(graph, start, (node) => node === start);
    if (ring) rings.push(ring);
  }
  return rings;
}
