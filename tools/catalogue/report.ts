import type { Outcome } from './import.ts';
import { HEADINGS, type Note, type Topic } from './notes.ts';
import { totalsOfCatalogue, type Totals } from './totals.ts';

const WIDTH = 100;

/** Formats the import report: the notes on each product, grouped by topic, and then the totals. */
export function formatReport({ notes, fileTotals, catalogue }: Outcome): string {
  const sections = Object.entries(HEADINGS).flatMap(([topic, heading]) => {
    const ofTopic = notes.filter((note) => note.topic === topic);
    if (ofTopic.length === 0) return [];
    return [`${heading} (${counted(countProducts(ofTopic), 'product')})`, ...formatNotes(ofTopic), ''];
  });
  const tally = (topic: Topic): string =>
    `${formatNumber(countProducts(notes.filter((note) => note.topic === topic)))} ${topic}`;
  const hidden = catalogue.products.filter((product) => product.hidden).length;

  const warning = `${formatNumber(hidden)} of ${counted(catalogue.products.length, 'product')} are hidden, so the shop will show little or nothing. The reasons follow.`;

  const isMostlyHidden = hidden > 1 && hidden >= 0.8 * catalogue.products.length;

  return [
    ...(isMostlyHidden ? [warning, ''] : []),
    ...sections,
    `Products:  ${tally('added')}, ${tally('changed')}, ${tally('removed')}`,
    `File:      ${formatTotals(fileTotals)}`,
    `Catalogue: ${formatTotals(totalsOfCatalogue(catalogue.products))}, ${formatNumber(hidden)} hidden`,
  ].join('\n');
}

/**
 * Formats one topic's notes. Products with identical notes share an entry, which keeps a long list readable.
 */
function formatNotes(notes: readonly Note[]): string[] {
  const summaries = [...Map.groupBy(notes, ({ handle }) => handle)].map(([handle, ofProduct]) => ({
    handle,
    summary: [...new Set(ofProduct.map(({ detail }) => detail))].join('; '),
  }));
  return [...Map.groupBy(summaries, ({ summary }) => summary)].flatMap(([summary, products]) => {
    const handles = products.map(({ handle }) => handle).join(', ');
    return wrap(
      products.length === 1 ? `${handles}: ${summary}` : `${summary} (${products.length}): ${handles}`,
    );
  });
}

/** Wraps text to the report's width, with a hanging indent. */
function wrap(text: string): string[] {
  const lines: string[] = [];
  let line = ' ';
  for (const word of text.split(' ')) {
    if (line.trim() && line.length + word.length >= WIDTH) {
      lines.push(line);
      line = '   ';
    }
    line += ` ${word}`;
  }
  return [...lines, line];
}

function formatTotals({ products, variants, units, onSale }: Totals): string {
  const counts = [counted(products, 'product'), counted(variants, 'variant'), counted(units, 'unit')];
  return `${counts.join(', ')}, ${formatNumber(onSale)} on sale`;
}

function countProducts(notes: readonly Note[]): number {
  return new Set(notes.map(({ handle }) => handle)).size;
}

function counted(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

function formatNumber(number: number): string {
  return number.toLocaleString('en-US');
}
