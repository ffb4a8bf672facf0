import { REDIRECTS_PATH } from '../../src/catalogue/redirects.ts';
import { readRedirects, readRedirectsTable } from '../../src/spreadsheets/shopify/redirects-file.ts';
import type { Table } from '../../src/spreadsheets/table/table.ts';
import { Unreadable } from '../../src/spreadsheets/table/unreadable.ts';
import { openTableFile, type TableFile } from '../../src/spreadsheets/table/workbook.ts';
import { IMAGES_FOLDER, updateHashesFile } from '../build/picture-files.ts';
import { CommandError } from '../command-error.ts';
import { runCommand, typedPath } from '../command.ts';
import {
  CATALOGUE_PATH,
  loadRecords,
  loadRedirects,
  loadSettings,
  readImportFile,
  saveRecords,
  saveRedirects,
} from './disk.ts';
import { downloadPictures } from './download/download.ts';
import { formatDownloads, showProgress } from './download/report.ts';
import { importProducts } from './import.ts';
import type { MergeOptions } from '../../src/spreadsheets/products/merge/merge.ts';
import { mergeRedirects } from './redirects.ts';
import { formatReport } from '../../src/spreadsheets/products/report.ts';

const USAGE = `Usage: npm run catalogue -- import FILE [--replace] [--collections[=TAGS]] [--download-images] [--dry-run]

Merges a Shopify or WooCommerce product CSV, or a plain sheet, into ${CATALOGUE_PATH},
or Shopify's redirects file into ${REDIRECTS_PATH}.

  --replace          also remove what is not in the file
  --collections      make a collection of each Shopify tag, or only of these: --collections="Sale,Drop 12"
  --download-images  bring pictures that are web addresses into ${IMAGES_FOLDER}
  --dry-run          print the report, and write nothing`;

const DRY_RUN = 'Dry run: nothing was written.';

interface Options extends MergeOptions {
  download: boolean;
  dryRun: boolean;
}

await runCommand({
  usage: USAGE,
  verb: 'import',
  flags: ['replace', 'collections', 'download-images', 'dry-run'],
  flagsWithValue: ['collections'],

  async run(file, flags) {
    const tags = flags.get('collections');
    const options = {
      replace: flags.has('replace'),
      tags: typeof tags === 'string' ? tags.split(',') : tags,
      download: flags.has('download-images'),
      dryRun: flags.has('dry-run'),
    };
    try {
      return (await importFile(typedPath(file), options)).join('\n\n');
    } catch (error) {
      if (!(error instanceof CommandError || error instanceof Unreadable)) throw error;
      throw new CommandError(`${error.message}\n\nNothing was imported.`);
    }
  },
});

async function importFile(path: string, options: Options): Promise<string[]> {
  const upload = await openTableFile(await readImportFile(path));
  const redirects = readRedirectsTable(upload);
  return redirects ? importRedirects(redirects, options) : importCatalogue(upload, options);
}

async function importCatalogue(upload: TableFile, options: Options): Promise<string[]> {
  const outcome = importProducts(upload, await loadRecords(), options);
  const report = formatReport(outcome);
  if (options.dryRun) return [report, DRY_RUN];

  const downloads =
    options.download &&
    (await downloadPictures(outcome.catalogue, { folder: IMAGES_FOLDER, onProgress: showProgress }));
  if (downloads) await updateHashesFile();
  await saveRecords(downloads ? { ...outcome, catalogue: downloads.catalogue } : outcome);
  return [report, ...(downloads ? [formatDownloads(downloads)] : []), `Saved ${CATALOGUE_PATH}.`];
}

async function importRedirects(table: Table, { replace, dryRun }: Options): Promise<string[]> {
  const [settings, { catalogue }, before] = await Promise.all([
    loadSettings(),
    loadRecords(),
    loadRedirects(),
  ]);
  const rows = readRedirects(table, settings.url);
  const { redirects, report } = mergeRedirects(rows, replace ? new Map() : before, {
    ...catalogue,
    settings,
  });
  if (dryRun) return [report, DRY_RUN];
  await saveRedirects(redirects);
  return [report, `Saved ${REDIRECTS_PATH}.`];
}
