import type { Records } from './merge/merge.ts';
import { HEADINGS, type Note, type Topic } from './notes.ts';
import { totalsOfCatalogue, type Totals } from './totals.ts';

/** The catalogue after an import, with the import's notes on what it changed, guessed or left out. */
export interface Outcome extends Records {
  notes: Note[];
  fileTotals: Totals;
}

/** The import report, which the command-line import prints and the admin pages show. */
export interface Report {
  warning: string | null;
  /** The notes on each product, grouped by topic. */
  sections: { topic: string; heading: string; entries: string[] }[];
  totals: { products: string; file: string; catalogue: string };
}

const WIDTH = 100;

export function reportOf({ notes, fileTotals, catalogue }: Outcome): Report {
  const sections = Object.entries(HEADINGS).flatMap(([topic, name]) => {
    const ofTopic = notes.filter((note) => note.topic === topic);
    const heading = `${name} (${counted(countProducts(ofTopic), 'product')})`;
    return ofTopic.length === 0 ? [] : { topic, heading, entries: entriesOf(ofTopic) };
  });
  const tally = (topic: Topic): string =>
    `${formatNumber(countProducts(notes.filter((note) => note.topic === topic)))} ${topic}`;
  const hidden = catalogue.products.filter((product) => product.hidden).length;
  const isMostlyHidden = hidden > 1 && hidden >= 0.8 * catalogue.products.length;

  return {
    warning: isMostlyHidden
      ? `${formatNumber(hidden)} of ${counted(catalogue.products.length, 'product')} are hidden, so the shop will show little or nothing. The reasons follow.`
      : null,
    sections,
    totals: {
      products: `${tally('added')}, ${tally('changed')}, ${tally('removed')}`,
      file: formatTotals(fileTotals),
      catalogue: `${formatTotals(totalsOfCatalogue(catalogue.products))}, ${formatNumber(hidden)} hidden`,
    },
  };
}

/** The import report as text for a terminal. */
export function formatReport(outcome: Outcome): string {
  const { warning, sections, totals } = reportOf(outcome);
  return [
    ...(warning ? [warning, ''] : []),
    ...sections.flatMap(({ heading, entries }) => [heading, ...entries.flatMap(wrap), '']),
    `Products:  ${totals.products}`,
    `File:      ${totals.file}`,
    `Catalogue: ${totals.catalogue}`,
  ].join('\n');
}

/**
 * Formats one topic's notes as report entries. Products with identical notes share an entry, which keeps a long
 * list readable.
 */
function entriesOf(notes: readonly Note[]): string[] {
  const summaries = [...Map.groupBy(notes, ({ handle }) => handle)].map(([handle, ofProduct]) => ({
    handle,
    summary: [...new Set(ofProduct.map(({ detail }) => detail))].join('; '),
  }));
  return [...Map.groupBy(summaries, ({ summary }) => summary)].map(([summary, products]) => {
    const handles = products.map(({ handle }) => handle).join(', ');
    return products.length === 1 ? `${handles}: ${summary}` : `${summary} (${products.length}): ${handles}`;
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
