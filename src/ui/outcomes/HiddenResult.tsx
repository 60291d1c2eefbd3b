import { Eye, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useView } from '../../state/shell/view.ts';
import { Button } from '../controls/Button.tsx';
import { useLessonId } from '../learn/open-lesson.ts';
import controls from '../controls/controls.module.css';

export function HiddenResult(): ReactNode {
  const isLesson = useLessonId() !== undefined;
  return (
    <div className={controls.centred}>
      <EyeOff aria-hidden />
      <p>
        {isLesson
          ? 'The result is hidden until you have made your prediction.'
          : 'What would a client load? Read the files, and make a guess first.'}
      </p>
      {!isLesson && (
        <Button icon={Eye} onClick={() => useView.setState({ isResultHidden: false })}>
          Show the result
        </Button>
      )}
    </div>
  );
}
