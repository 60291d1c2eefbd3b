// What only the built site gets: the security policy, the preview's address, and the service worker.
import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { compileScript } from './compile-script.ts';
import { inlineScript } from './inline-script.ts';

async function policy(): Promise<string> {
  const hash = createHash('sha256').update(await inlineScript());
  return [
    "default-src 'none'",
    `script-src 'self' 'sha256-${hash.digest('base64')}'`,
    "worker-src 'self'",
    "connect-src 'self' https://api.github.com https://raw.githubusercontent.com",
    "font-src 'self'",
    "img-src 'self' data:",
    // Monaco needs inline styles.
    "style-src 'self' 'unsafe-inline'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

export function head(): Plugin {
  // Link previews need the picture's full address, which only the host knows.
  const site = process.env.SITE_URL?.replace(/\/?$/, '/') ?? './';
  return {
    name: 'head',
    apply: 'build',
    transformIndexHtml: async () => [
      {
        tag: 'meta',
        attrs: { 'http-equiv': 'Content-Security-Policy', content: await policy() },
        injectTo: 'head-prepend',
      },
      { tag: 'meta', attrs: { property: 'og:image', content: `${site}screenshot.png` }, injectTo: 'head' },
    ],
  };
}

export function serviceWorker(): Plugin {
  return {
    name: 'service-worker',
    apply: 'build',
    generateBundle: {
      order: 'post',
      async handler(_options, bundle) {
        const files = ['icon.svg', ...Object.keys(bundle).filter((name) => name.startsWith('assets/'))].toSorted();
        const page = bundle['index.html'];
        const id = createHash('sha256')
          .update(files.join())
          .update(page?.type === 'asset' ? page.source : '')
          .digest('hex')
          .slice(0, 12);
        this.emitFile({
          type: 'asset',
          fileName: 'service-worker.js',
          source: await compileScript('src/offline/service-worker.ts', { RELEASE: { id, files } }),
        });
      },
    },
  };
}
