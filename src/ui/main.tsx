import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { destinationOf } from '../state/features/destinations.ts';
import { startOffline } from '../state/features/offline.ts';
import { followManifestNames } from '../state/features/workspaces/naming.ts';
import { startSaving } from '../state/persistence/autosave.ts';
import { startNavigation } from '../state/routing/navigation.ts';
import { startChecking } from '../state/session/result.ts';
import { embedOptions, isEmbed } from '../state/shell/embed.ts';
import { savedTheme, startTheme } from '../state/shell/theme.ts';
import { App } from './app/App.tsx';
import { CrashBoundary } from './app/CrashBoundary.tsx';
import { ReloadOffer } from './app/ReloadOffer.tsx';
import { dropSecondPresses } from './controls/double-press.ts';
import { Embed } from './embed/Embed.tsx';
import './global.css';

startTheme(isEmbed ? embedOptions.theme : savedTheme());
startChecking();
if (!isEmbed) {
  startSaving();
  followManifestNames();
  startOffline();
}
startNavigation(destinationOf);
dropSecondPresses();

const container = document.querySelector('#root');
if (container) {
  // Without this mark, `offline/start-check.ts` says that the page could not be loaded.
  container.toggleAttribute('data-started');
  createRoot(container).render(
    <StrictMode>
      <CrashBoundary>
        {isEmbed ? <Embed /> : <App />}
        <ReloadOffer />
      </CrashBoundary>
    </StrictMode>,
  );
}
