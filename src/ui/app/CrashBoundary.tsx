import { Download, TriangleAlert } from 'lucide-react';
import { Component } from 'react';
import type { ReactNode } from 'react';
import { downloadAtOnce } from '../../state/features/share/exporting.ts';
import { Button } from '../controls/Button.tsx';
import { Feedback } from './Feedback.tsx';
import controls from '../controls/controls.module.css';

/** The files live outside the interface, so they can still be downloaded when it has crashed. */
export class CrashBoundary extends Component<{ children: ReactNode }, { hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError(): { hasCrashed: boolean } {
    return { hasCrashed: true };
  }

  override render(): ReactNode {
    if (!this.state.hasCrashed) return this.props.children;
    return (
      <main className={controls.pane}>
        <div className={controls.centred} role="alert">
          <TriangleAlert aria-hidden />
          <h2>The playground ran into a problem</h2>
          <p>Part of the page crashed. Your files are not affected. Download them to be safe, then reload the page.</p>
          <div className={controls.row}>
            <Button tone="primary" icon={Download} onClick={() => void downloadAtOnce('workspace')}>
              Download
            </Button>
            <Button onClick={() => location.reload()}>Reload</Button>
          </div>
        </div>
        <Feedback />
      </main>
    );
  }
}
