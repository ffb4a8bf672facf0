import { redirectFaults, REDIRECTS_PATH } from '../../src/catalogue/redirects.ts';
import type { Redirects } from '../../src/domain/publishing/redirects.ts';
import type { RedirectRow } from '../../src/spreadsheets/shopify/redirects-file.ts';
import { CommandError } from '../command-error.ts';

const FAULTS_SHOWN = 20;

/** Adds imported redirects to the existing ones. Throws if any rule loops or would hide a page. */
export function mergeRedirects(
  rows: readonly RedirectRow[],
  before: Redirects,
  content: Parameters<typeof redirectFaults>[1],
): { redirects: Redirects; report: string } {
  const redirects = new Map([...before, ...rows.map(({ from, to }) => [from, to] as const)]);
  const faults = [...redirectFaults(redirects, content)].map(([from, fault]) => {
    const row = rows.find((each) => each.from === from)?.cell.row;
    return `${row ? `Row ${row}` : REDIRECTS_PATH}: the rule for ${from} ${fault}.`;
  });
  if (faults.length > 0) {
    const more = faults.length > FAULTS_SHOWN ? [`And ${faults.length - FAULTS_SHOWN} more.`] : [];
    throw new CommandError([...faults.slice(0, FAULTS_SHOWN), ...more].join('\n'));
  }
  const added = rows.filter(({ from }) => !before.has(from)).length;
  const same = rows.filter(({ from, to }) => before.get(from) === to).length;
  return {
    redirects,
    report: `Redirects: ${added} added, ${rows.length - added - same} changed, ${same} as before`,
  };
}
