/** CSV that Excel opens as UTF-8. A cell that it would run as a formula gets an apostrophe in front. */
export async function toSpreadsheet(rows: string[][]): Promise<string> {
  const { stringify } = await import('csv-stringify/sync');
  return stringify(rows, { bom: true, escape_formulas: true, quoted: true, record_delimiter: 'windows' });
}
