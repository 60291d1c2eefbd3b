// A repository's entries, by client. It is for our own test repositories, so their names are not masked.
import type { Files } from '../base/files/tree.ts';
import { groupBy } from '../base/group-by.ts';
import { asCode, counted, listed } from '../base/text/wording.ts';
import { COMPONENT_KINDS } from '../clients/kinds.ts';
import { installsIn } from './install-rows.ts';
import type { ClientListing, InstallRow } from './installs.ts';
import type { Cell, Matrix, MatrixRow } from './matrix.ts';
import type { Obstacle } from './obstacle.ts';

function cell(result: Cell['result'], word: string, says: string): Cell {
  return { result, word, findings: [], says };
}

function stopped(word: string, { reason = '', uncertain }: Partial<Obstacle>): Cell {
  return uncertain ? cell('unknown', 'Unknown', reason) : cell('fails', word, reason);
}

function entryCell(row: InstallRow): Cell {
  const { status, unlisted, loads } = row;
  if (status === 'elsewhere') return cell('excused', 'Elsewhere', 'It is in another repository, and was not tried.');
  if (status === 'fails') return stopped(unlisted ? 'Not listed' : 'Fails', row);
  const parts = COMPONENT_KINDS.flatMap((kind) => loads[kind].map((part) => `the ${kind} ${asCode(part)}`));
  const what = parts.length > 0 ? listed(parts) : 'no skill, server, command, agent or hook';
  return cell('loads', `Installs ${counted(parts.length, 'part')}`, `It installs, and the client loads ${what}.`);
}

function fileCell({ path, obstacle }: ClientListing): Cell {
  if (path === undefined) return cell('fails', 'No file', 'The repository has no marketplace that this client reads.');
  return obstacle ? stopped('Refused', obstacle) : cell('loads', 'Accepted', `It accepts ${asCode(path)}.`);
}

function rowOf(kind: MatrixRow['kind'], names: string[], cells: Cell[]): MatrixRow {
  const differs = new Set(cells.map(({ result }) => result)).size > 1;
  return { kind, names, location: { path: '' }, cause: '', differs, cells };
}

/** Its first row is for the marketplace as a whole. */
export async function installMatrixOf(files: Files): Promise<Matrix> {
  const { listing, rows } = await installsIn(files);
  const entries = Array.from(
    groupBy(rows, ({ name }) => name),
    ([name, own]) => rowOf('plugin', [name || '(no name)'], own.map(entryCell)),
  );
  return {
    clients: listing.map(({ client }) => client),
    rows: [rowOf('install', [], listing.map(fileCell)), ...entries],
  };
}
