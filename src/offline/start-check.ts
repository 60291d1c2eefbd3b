// Says why if the page cannot work. The build puts this in the page itself, in old syntax, because an old browser may
// not even parse the main script.
/** The build puts this in front. */
declare const BROWSERS: string;

/** The newest features that the page and Monaco need. Each browser gained the last of them in the version in `BROWSERS`. */
function isRecent(): boolean {
  return (
    'canParse' in URL &&
    'Segmenter' in Intl &&
    'showPopover' in HTMLElement.prototype &&
    CSS.supports('selector(:has(a))')
  );
}

function showInstead(title: string, text: string): void {
  const message = document.createElement('main');
  message.setAttribute('role', 'alert');
  // An old browser may not understand the style sheet either.
  message.style.cssText = 'max-width: 32em; margin: 0 auto; padding: 48px 24px; font: 15px/1.5 system-ui, sans-serif';
  const heading = message.appendChild(document.createElement('h1'));
  heading.style.cssText = 'margin: 0 0 8px; font-size: 20px';
  heading.textContent = title;
  message.appendChild(document.createElement('p')).textContent = text;
  document.body.textContent = '';
  document.body.appendChild(message);
}

// By now the main script has run, or has failed.
document.addEventListener('DOMContentLoaded', () => {
  if (!isRecent()) {
    showInstead(
      'This browser is too old',
      'Agent Plugins Playground needs at least ' + BROWSERS + '. Update this browser, or open the page in another one.',
    );
  } else if (!document.querySelector('#root[data-started]')) {
    showInstead(
      'The playground could not be loaded',
      'Check your connection, and reload the page. Your saved work is unchanged.',
    );
  }
});
