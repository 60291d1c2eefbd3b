// Asks for what the first verdict needs while the main script is still on its way, which saves a round trip or two.
// The build puts this in the page itself, in old syntax: see `scripts/inline-script.ts`.
{
  const address = document.currentScript && document.currentScript.dataset.worker;
  if (address) {
    const worker = new Worker(address, { type: 'module' });
    window.earlyWorker = worker;
    // The main script would miss an earlier failure, and wait for ever.
    worker.addEventListener('error', () => delete window.earlyWorker);
  }

  const preloads = document.querySelector<HTMLTemplateElement>('template#preloads');
  if (preloads) {
    preloads.content.querySelectorAll('link').forEach((link) => {
      if (location.hash.indexOf(link.dataset.for || '') === 0) document.head.appendChild(link);
    });
  }
}
