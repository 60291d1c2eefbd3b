import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { useResult } from '../../state/session/result.ts';
import { setOptions } from '../../state/session/workspace.ts';
import { Banner } from '../controls/Banner.tsx';
import { Button } from '../controls/Button.tsx';
import { useLessonId } from '../learn/open-lesson.ts';

export function DraftBanner(): ReactNode {
  const revision = useResult(({ report }) => report?.draft);
  const version = useResult(({ report }) => report?.specVersion);
  // The lesson on the draft cannot be solved without it.
  const isLesson = useLessonId() !== undefined;
  const action = !isLesson && (
    <Button small onClick={() => setOptions({ draft: false })}>
      End the preview
    </Button>
  );
  return (
    revision && (
      <Banner tone="warning" icon={FlaskConical} actions={action}>
        This is a preview of the {version} draft, at revision {revision}. Most clients reject this plugin.
      </Banner>
    )
  );
}
