// Sends every import of a lazy chunk through `src/offline/import-chunk.ts`, which can try a failed one again.
// That includes static imports between lazy chunks: they would still name the address that failed.
import { posix } from 'node:path';
import { parseSync, Visitor } from 'vite';
import type { ESTree, Plugin, Rolldown } from 'vite';
import { chunksOf, lazyChunks, reachedFrom } from './chunks.ts';
import { compileScript } from './compile-script.ts';

function constantOf(node: ESTree.Expression): unknown {
  if (node.type === 'TemplateLiteral' && node.expressions.length === 0) return node.quasis[0]?.value.cooked;
  return node.type === 'Literal' ? node.value : undefined;
}

/** Static imports become awaited calls at the top. Each value is read once, so a later change to an `export let` is missed. */
function rewrite({ code, fileName }: Rolldown.OutputChunk, lazy: Set<string>): string {
  const textOf = ({ start, end }: ESTree.Span): string => code.slice(start, end);
  const isLazy = (source: ESTree.Expression): boolean =>
    lazy.has(posix.join(posix.dirname(fileName), String(constantOf(source))));
  const patterns: string[] = [];
  const calls: string[] = [];
  let body = '';
  let position = 0;

  function replace({ start, end }: ESTree.Span, text: string): void {
    body += code.slice(position, start) + text;
    position = end;
  }
  function awaitAtTop(source: ESTree.Expression, fields: string[]): void {
    patterns.push(`{${fields.join()}}`);
    calls.push(`importChunk(${textOf(source)})`);
  }
  function fieldOf(specifier: ESTree.ImportDeclarationSpecifier): string {
    if (specifier.type === 'ImportNamespaceSpecifier') return `...${specifier.local.name}`;
    return `${specifier.type === 'ImportSpecifier' ? textOf(specifier.imported) : 'default'}:${specifier.local.name}`;
  }

  new Visitor({
    ImportExpression(node) {
      if (isLazy(node.source)) replace(node, `importChunk(${textOf(node.source)})`);
    },
    ImportDeclaration(node) {
      if (!isLazy(node.source)) return;
      awaitAtTop(node.source, node.specifiers.map(fieldOf));
      replace(node, ';');
    },
    ExportNamedDeclaration(node) {
      if (!node.source || !isLazy(node.source)) return;
      awaitAtTop(
        node.source,
        node.specifiers.map(({ local, start }) => `${textOf(local)}:passedOn${start}`),
      );
      const exports = node.specifiers.map(({ exported, start }) => `passedOn${start} as ${textOf(exported)}`);
      replace(node, `export{${exports.join()}};`);
    },
    ExportAllDeclaration({ source }) {
      if (isLazy(source))
        throw new Error(`${fileName} has an \`export *\` of ${source.value}, which cannot be retried.`);
    },
  }).visit(parseSync(fileName, code).program);

  const top = calls.length > 0 ? `const[${patterns.join()}]=await Promise.all([${calls.join()}]);` : '';
  return top + body + code.slice(position);
}

export function retryImports(): Plugin {
  return {
    name: 'retry-imports',
    apply: 'build',
    banner: async ({ isEntry }) => (isEntry ? compileScript('src/offline/import-chunk.ts') : ''),
    generateBundle: {
      // Vite must first have seen the imports, to preload their scripts and styles.
      order: 'post',
      handler(_options, bundle) {
        const chunks = chunksOf(bundle);
        const lazy = lazyChunks(chunks);
        for (const chunk of chunks.values()) {
          if (lazy.has(chunk.fileName) && reachedFrom(chunk.imports, chunks).has(chunk.fileName))
            throw new Error(`${chunk.fileName} is in a cycle of imports, and would wait for itself.`);
          chunk.code = rewrite(chunk, lazy);
        }
      },
    },
  };
}
