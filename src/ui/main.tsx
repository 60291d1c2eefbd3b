import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { startSaving } from '../state/autosave.ts';
import { embedOptions, isEmbed } from '../state/embed.ts';
import { startNavigation } from '../state/navigation.ts';
import { startOffline } from '../state/offline.ts';
import { startChecking } from '../state/result.ts';
import { savedTheme, startTheme } from '../state/theme.ts';
import { App } from './app/App.tsx';
import { CrashBoundary } from './app/CrashBoundary.tsx';
import { MissingParts } from './app/MissingParts.tsx';
import { dropSecondPresses } from './controls/double-press.ts';
import { later } from './controls/later.tsx';
import './global.css';

const Embed = later(async () => (await import('./embed/Embed.tsx')).Embed);

startTheme(isEmbed ? embedOptions.theme : savedTheme());
startChecking();
if (!isEmbed) {
  startSaving();
  startOffline();
}
startNavigation();
dropSecondPresses();

const container = document.querySelector('#root');
if (container) {
  // Without this mark, `offline/start-check.ts` says that the page could not be loaded.
  container.toggleAttribute('data-started');
  createRoot(container).render(
    <StrictMode>
      <CrashBoundary>
        {isEmbed ? <Embed /> : <App />}
        <MissingParts />
      </CrashBoundary>
    </StrictMode>,
  );
}
