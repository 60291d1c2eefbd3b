// The one script that is part of the page itself, so that it runs before any other has arrived.
import { minify } from 'vite';
import type { Plugin, Rolldown } from 'vite';
import { BROWSER_NAMES } from './browsers.ts';
import { chunksOf, lazyChunks, reachedFrom } from './chunks.ts';
import { compileScript } from './compile-script.ts';

/** How an address starts, and the module that `state/features/destinations.ts` imports for it. */
const PRELOADS = {
  '#example/': 'src/content/examples/index.ts',
  '#v1/': 'src/sources/link/decode.ts',
  '#lesson/': 'src/state/features/lessons/lessons.ts',
};

/** It contains no file name, so its hash in the security policy changes only when its source does. */
export async function inlineScript(): Promise<string> {
  const BROWSERS = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(BROWSER_NAMES);
  const check = await compileScript('src/offline/start-check.ts', { BROWSERS });
  const source = `(() => {${check}${await compileScript('src/offline/head-start.ts')}})()`;
  return (await minify('inline.js', source, { compress: { target: 'es2015' } })).code.trim();
}

function preloadLinks(bundle: Rolldown.OutputBundle): string[] {
  const chunks = chunksOf(bundle);
  const lazy = lazyChunks(chunks);
  return Object.entries(PRELOADS).flatMap(([start, path]) => {
    const chunk = [...chunks.values()].find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(`/${path}`)));
    if (!chunk) throw new Error(`${path} is not in the build, and cannot be preloaded.`);
    return [...reachedFrom([chunk.fileName], chunks)]
      .filter((name) => lazy.has(name))
      .map((name) => `<link rel="modulepreload" crossorigin href="./${name}" data-for="${start}">`);
  });
}

export function withInlineScript(): Plugin {
  return {
    name: 'inline-script',
    apply: 'build',
    async transformIndexHtml(html, { bundle = {} }) {
      const worker = Object.keys(bundle).find((name) => name.startsWith('assets/worker-'));
      if (!worker) throw new Error('The worker is not in the build.');
      const preloads = `<template id="preloads">${preloadLinks(bundle).join('')}</template>`;
      const script = `<script data-worker="./${worker}">${await inlineScript()}</script>`;
      // After the style sheet, it would wait for that to arrive.
      return html.replace('<link rel="stylesheet"', (sheet) => preloads + script + sheet);
    },
  };
}
