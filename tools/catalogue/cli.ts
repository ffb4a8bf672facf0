import { parseArgs } from 'node:util';
import { Unreadable } from '../../src/spreadsheets/table/unreadable.ts';
import { IMAGES, refreshHashes } from '../build/picture-files.ts';
import { CommandError } from '../command-error.ts';
import { typedPath } from '../command.ts';
import { CATALOGUE_PATH, loadRecords, readProductFile, saveRecords } from './disk.ts';
import { downloadPictures } from './download/download.ts';
import { formatDownloads, showProgress } from './download/report.ts';
import { importProducts } from './import.ts';
import { formatReport } from './report.ts';

const USAGE = `Usage: npm run catalogue -- import FILE [--replace] [--download-images] [--dry-run]

Merges a Shopify or WooCommerce product CSV, or a plain sheet, into ${CATALOGUE_PATH}.

  --replace          also remove the products that are not in the file
  --download-images  bring pictures that are web addresses into ${IMAGES}
  --dry-run          print the report, and write nothing`;

const FLAGS = ['replace', 'download-images', 'dry-run', 'help'];

async function main(): Promise<string> {
  const { values, positionals } = parseArgs({ strict: false });
  if (values.help) return USAGE;
  const [command, file, ...surplus] = positionals;
  const unknownFlag = Object.entries(values).some(([flag, value]) => !FLAGS.includes(flag) || value !== true);
  if (command !== 'import' || !file || surplus.length > 0 || unknownFlag) throw new CommandError(USAGE);

  const bytes = await readProductFile(typedPath(file));
  const outcome = importProducts(bytes, await loadRecords(), { replace: values.replace === true });

  // Without the "--", npm keeps --dry-run for itself and passes it on only in the environment.
  const dryRun = values['dry-run'] === true || process.env.npm_config_dry_run === 'true';
  const report = formatReport(outcome);
  if (dryRun) return `${report}\n\nDry run: nothing was written.`;

  const downloads =
    values['download-images'] &&
    (await downloadPictures(outcome.catalogue, { folder: IMAGES, onProgress: showProgress }));
  if (downloads) await refreshHashes();
  await saveRecords(downloads ? { ...outcome, catalogue: downloads.catalogue } : outcome);
  return [report, downloads && formatDownloads(downloads), `Saved ${CATALOGUE_PATH}.`]
    .filter(Boolean)
    .join('\n\n');
}

try {
  console.log(await main());
} catch (error) {
  if (!(error instanceof CommandError || error instanceof Unreadable)) throw error;
  console.error(`${error.message}\n\nNothing was imported.`);
  process.exitCode = 1;
}
