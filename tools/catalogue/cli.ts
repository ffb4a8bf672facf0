import { parseArgs } from 'node:util';
import { REDIRECTS_PATH } from '../../src/catalogue/redirects.ts';
import { readRedirects, readRedirectsTable } from '../../src/spreadsheets/shopify/redirects-file.ts';
import type { Table } from '../../src/spreadsheets/table/table.ts';
import { Unreadable } from '../../src/spreadsheets/table/unreadable.ts';
import { openTableFile, type TableFile } from '../../src/spreadsheets/table/workbook.ts';
import { IMAGES_FOLDER, updateHashesFile } from '../build/picture-files.ts';
import { CommandError } from '../command-error.ts';
import { typedPath } from '../command.ts';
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

const FLAGS = ['replace', 'collections', 'download-images', 'dry-run', 'help'];
const DRY_RUN = 'Dry run: nothing was written.';

interface Options extends MergeOptions {
  download: boolean;
  dryRun: boolean;
}

async function main(): Promise<string[]> {
  const { values, positionals } = parseArgs({ strict: false });
  if (values.help) return [USAGE];
  const [command, file, ...surplus] = positionals;
  const unknownFlag = Object.entries(values).some(
    ([flag, value]) => !FLAGS.includes(flag) || (value !== true && flag !== 'collections'),
  );
  if (command !== 'import' || !file || surplus.length > 0 || unknownFlag) throw new CommandError(USAGE);

  const options = {
    replace: values.replace === true,
    tags: typeof values.collections === 'string' ? values.collections.split(',') : values.collections,
    download: values['download-images'] === true,
    // If the user leaves out "--", npm takes --dry-run as its own flag, and only sets this variable.
    dryRun: values['dry-run'] === true || process.env.npm_config_dry_run === 'true',
  };
  const upload = await openTableFile(await readImportFile(typedPath(file)));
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

try {
  console.log((await main()).join('\n\n'));
} catch (error) {
  if (!(error instanceof CommandError || error instanceof Unreadable)) throw error;
  console.error(`${error.message}\n\nNothing was imported.`);
  process.exitCode = 1;
}
