import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { isWithin } from '../../core/base/files/tree.ts';
import { asCode, listedUpTo, plural } from '../../core/base/text/wording.ts';
import { Banner } from '../controls/Banner.tsx';
import { Message } from '../controls/Message.tsx';

const MOST_NAMED = 4;

/** Names the submodules in the folder that is in view. */
export function Submodules({ paths, folder }: { paths: readonly string[]; folder: string }): ReactNode {
  const own = paths.filter((path) => isWithin(path, folder));
  const what = plural(
    own.length,
    'is a Git submodule. The playground does not fetch submodules, and treats it as an empty folder',
    'are Git submodules. The playground does not fetch submodules, and treats them as empty folders',
  );
  return (
    own.length > 0 && (
      <Banner tone="warning" icon={EyeOff}>
        <Message text={`${listedUpTo(own.map(asCode), MOST_NAMED)} ${what}.`} />
      </Banner>
    )
  );
}
