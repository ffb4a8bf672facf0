import { redirectFaults, REDIRECTS_PATH } from '../../src/catalogue/redirects.ts';
import type { Redirects } from '../../src/domain/publishing/redirects.ts';
import type { RedirectRow } from '../../src/spreadsheets/shopify/redirects-file.ts';
import { CommandError } from '../command-error.ts';

/** Adds imported redirects to the existing ones. A row that would loop or hide a page is skipped, and reported. */
export function mergeRedirects(
  rows: readonly RedirectRow[],
  before: Redirects,
  content: Parameters<typeof redirectFaults>[1],
): { redirects: Redirects; report: string } {
  const withRows = (some: readonly RedirectRow[]): Redirects =>
    new Map([...before, ...some.map(({ from, to }) => [from, to] as const)]);
  const faults = redirectFaults(withRows(rows), content);
  const kept = rows.filter(({ from }) => !faults.has(from));
  const redirects = withRows(kept);
  const [older] = redirectFaults(redirects, content);
  if (older) throw new CommandError(`${REDIRECTS_PATH}: the rule for ${older[0]} ${older[1]}.`);

  const added = kept.filter(({ from }) => !before.has(from)).length;
  const same = kept.filter(({ from, to }) => before.get(from) === to).length;
  const skipped = rows
    .filter(({ from }) => faults.has(from))
    .map(({ from, cell }) => `Row ${cell.row} is skipped: the rule for ${from} ${faults.get(from)}.`);
  return {
    redirects,
    report: [
      `Redirects: ${added} added, ${kept.length - added - same} changed, ${same} as before`,
      ...skipped,
    ].join('\n'),
  };
}
