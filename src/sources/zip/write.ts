import { fetchAhead, readBytes } from '../../core/base/files/content.ts';
import { walk } from '../../core/base/files/tree.ts';
import type { Files } from '../../core/base/files/tree.ts';
import type { OnProgress } from '../../core/base/lanes.ts';
import { LIMITS, OUR_LIMIT, Refusal } from '../../core/base/limits.ts';
import { formatCount } from '../../core/base/text/wording.ts';
import { code } from '../../core/masking/quoting.ts';
import { writeItems } from './jszip.ts';
import type { ZipItem } from './jszip.ts';
import { MODE } from './read.ts';

// JSZip cannot write zip64.
const MOST_ENTRIES = 0xffff;

/** The plugin's paths, bytes, symlinks and executable bits, with its root at the top of the zip. */
export async function writeZip(files: Files, onProgress?: OnProgress): Promise<Blob> {
  const nodes = [...walk(files.root)];
  if (nodes.length > MOST_ENTRIES) {
    throw new Refusal(
      `A download can contain at most ${formatCount(MOST_ENTRIES)} files and folders, and this has more. ${OUR_LIMIT}`,
    );
  }
  const items: ZipItem[] = [];
  let room: number = LIMITS.sourceBytes;
  await fetchAhead(
    files,
    nodes.map(([, node]) => node),
    room,
  );
  for (const [path, node] of nodes) {
    onProgress?.(items.length, 2 * nodes.length);
    if (node.kind === 'folder') items.push({ path });
    else if (node.kind === 'link')
      items.push({ path, mode: MODE.symlink | 0o777, data: new TextEncoder().encode(node.target) });
    // An empty stand-in would pass for the real file.
    else if (node.omitted !== 'withheld' && !node.irregular) {
      const data = await readBytes(files, node.content, room);
      if (!data)
        throw new Refusal(`With ${code(path)} the plugin is over ${LIMITS.sourceBytes / 2 ** 30} GiB. ${OUR_LIMIT}`);
      room -= data.length;
      // Where no mode is known, none is made up.
      const mode = node.executable === undefined ? undefined : MODE.file | (node.executable ? 0o755 : 0o644);
      items.push({ path, mode, data });
    }
  }
  return writeItems(items, (percent) => onProgress?.(100 + percent, 200));
}
