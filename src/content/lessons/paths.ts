import { resolvePath } from '../../core/base/files/resolve.ts';
import { symlinksIn } from '../../core/base/files/search.ts';
import { local, mcp, plugin, SCRIPT } from '../samples.ts';
import { atLeast, only, processes } from './claims.ts';
import type { LessonContent } from './lesson.ts';

function withCommands(lint: string, build: string): LessonContent['files'] {
  return plugin({
    'mcp.json': mcp({
      notes: local({ args: ['../notes.js'] }),
      lint: local({ command: lint }),
      build: local({ command: build }),
    }),
    'bin/lint': SCRIPT,
    'bin/build': SCRIPT,
  });
}

export const LESSON: LessonContent = {
  section: '4.1',
  paragraphs: [
    'A `command` is one program, never a command line. It is either a bare name such as `node`, which is looked for on the user’s machine, or a path that starts with `./`, which is looked for in the plugin. Arguments go in `args`.',
    'Every path that a client follows must stay inside the plugin. A symbolic link, which is a file that points to another path, is followed first, so an innocent-looking path can still lead out. Only the part that needs the path fails.',
    'Arguments are different. To the client they are just text, even when they look like paths.',
  ],
  files: { ...withCommands('bin/lint', './build'), build: { link: '../bin/build' } },
  open: 'mcp.json',
  question:
    'The plugin has `bin/lint` and `bin/build`. At its top, `build` is a link to `../bin/build`. Which servers load?',
  choices: {
    bundled: only('server', '`lint` and `build`', 'lint', 'build'),
    build: only('server', 'Only `build`', 'build'),
    notes: only('server', 'Only `notes`', 'notes'),
    none: only('server', 'None'),
  },
  answer: 'notes',
  reason:
    'The `..` in `notes` is in an argument, which is not checked. `bin/lint` does not start with `./`, and `./build` follows a link that climbs out of the plugin.',
  task: 'Make `lint` and `build` run the two programs in `bin/`, and leave no link that leads out.',
  goals: [
    atLeast(3, 'server', 'Three servers load'),
    {
      text: 'Both programs in `bin/` are run',
      holds: (report, root) => {
        const ends = processes(report).map(({ command }) => resolvePath(root, command));
        return ['bin/lint', 'bin/build'].every((program) =>
          ends.some((end) => end.kind === 'file' && end.path === program),
        );
      },
    },
    {
      text: 'No symlink leads out',
      holds: (_report, root) => symlinksIn(root).every((symlink) => resolvePath(root, symlink).kind !== 'escapes'),
    },
  ],
  hints: [
    'A path in `command` starts with `./`.',
    'Name `./bin/build` directly, and delete the link. A link to `bin/build` would load too, but some installs lose it.',
  ],
  solution: withCommands('./bin/lint', './bin/build'),
};
