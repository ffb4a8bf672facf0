// The calls that preview and save a products file. The file is read in the browser, and only its products are sent.
import { admin } from '../../../../client/admin/admin-api.ts';
import { read, send } from '../../../../client/api.ts';
import {
  batchesOf,
  planImport,
  readProductsFile,
  samplesBeside,
  type ImportChoices,
  type ImportPlan,
  type ProductsFile,
  type RunningShop,
} from '../../../../spreadsheets/products/shop-import.ts';
import type { TableFile } from '../../../../spreadsheets/table/workbook.ts';
import type { Tag } from '../../../../spreadsheets/products/merge/collections.ts';
import { readAllProducts, sendProductChanges } from '../../data/product-requests.ts';
import type { OnProgress } from '../../parts/use-upload.ts';

export interface PreviewedImport {
  plan: ImportPlan;
  choices: ImportChoices;
  /** How many products the file has. */
  count: number;
  tags: Tag[];
  /** The names of the shop's sample products that `choices.replacesSamples` would remove. */
  samples: string[];
  withChoices(choices: ImportChoices): PreviewedImport;
  /** Imports whatever of the file the shop does not have yet. So after a failure, calling it again resumes. */
  save(onProgress: OnProgress): Promise<void>;
}

/** Reads a file, and has the server check every product in it. Nothing is saved. */
export async function previewImport(upload: TableFile, onProgress: OnProgress): Promise<PreviewedImport> {
  const file = readProductsFile(upload);
  const previewed = previewOf(file, await readShop(), { replacesSamples: false, tags: [] });
  await sendInBatches(previewed.plan, { preview: true }, onProgress);
  return previewed;
}

function previewOf(file: ProductsFile, shop: RunningShop, choices: ImportChoices): PreviewedImport {
  return {
    plan: planImport(file, shop, choices),
    choices,
    count: file.drafts.length,
    tags: file.tags,
    samples: samplesBeside(file, shop).map(({ name }) => name),
    withChoices: (others) => previewOf(file, shop, others),
    save: async (onProgress) => savePlan(planImport(file, await readShop(), choices), onProgress),
  };
}

async function savePlan(plan: ImportPlan, onProgress: OnProgress): Promise<void> {
  await sendInBatches(plan, { preview: false }, onProgress);
  for (const collection of plan.collections) await send(() => admin.showcase.$put({ json: { collection } }));
  for (const deleteCollection of plan.emptied)
    await send(() => admin.showcase.$put({ json: { deleteCollection } }));
  // Remove the sample products last, so that the shop is never empty. Also, if the import is interrupted before
  // this, the next plan still sees the samples and can work out which collections their removal empties.
  for (const batch of batchesOf(plan.removals)) await sendProductChanges(batch);
  await sendProductChanges([], { copyPictures: true });
}

async function sendInBatches(
  { changes }: ImportPlan,
  options: { preview: boolean },
  onProgress: OnProgress,
): Promise<void> {
  let done = 0;
  for (const batch of batchesOf(changes)) {
    onProgress({ done, total: changes.length });
    await sendProductChanges(batch, options);
    done += batch.length;
  }
  if (done > 0) onProgress({ done, total: done });
}

async function readShop(): Promise<RunningShop> {
  const [products, { collections }] = await Promise.all([
    readAllProducts(),
    read(() => admin.showcase.$get()),
  ]);
  return { ...products, collections };
}
