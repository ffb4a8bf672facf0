import { readPages } from '../../src/catalogue/page-files.ts';
import { REDIRECTS_PATH } from '../../src/catalogue/redirects.ts';
import {
  addRedirects,
  redirectFaults,
  type RedirectContext,
} from '../../src/domain/content/redirect-faults.ts';
import type { Redirects } from '../../src/domain/publishing/redirects.ts';
import { bySlug, type Collection } from '../../src/domain/showcase/collections.ts';
import type { RedirectRow } from '../../src/spreadsheets/shopify/redirects-file.ts';
import { CommandError } from '../command-error.ts';

/** Adds imported redirects to those of content/, and reports on them. */
export function mergeRedirects(
  rows: readonly RedirectRow[],
  before: Redirects,
  content: Pick<RedirectContext, 'settings' | 'products'> & { collections: readonly Collection[] },
): { redirects: Redirects; report: string } {
  const context = { ...content, collections: bySlug(content.collections), pages: readPages('content') };
  const { redirects, summary, skipped } = addRedirects(rows, before, context);
  const [older] = redirectFaults(redirects, context);
  if (older) throw new CommandError(`${REDIRECTS_PATH}: the rule for ${older[0]} ${older[1]}.`);
  const notes = skipped.map(({ rule, reason }) => `Row ${rule.cell.row} is skipped: ${reason}.`);
  return { redirects, report: [`Redirects: ${summary}`, ...notes].join('\n') };
}
