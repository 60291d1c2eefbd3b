import { flushSync } from 'react-dom';
import { useGuide } from '../../state/shell/view.ts';

/** Synchronous, so that what the pane covered can take the focus. */
export function closeGuide(): void {
  flushSync(() => useGuide.setState({ open: undefined }));
}

/** Closes the pane where the window is so small that it hides the plugin. */
export function closeGuideIfCovering(): void {
  const main = document.querySelector('main');
  if (main && getComputedStyle(main).visibility === 'hidden') closeGuide();
}
