// Runs one step of the backups benchmark, and sends its outcome and peak memory to the parent process.
import { content } from '../../../src/catalogue/content-folder.ts';
import { parseSettings } from '../../../src/domain/settings.schema.ts';
import { deleteOldBackups, listBackups, openBackup } from '../../../src/server/recovery/backups.ts';
import { previewRestore, restore } from '../../../src/server/recovery/restore.ts';
import { takeBackup } from '../../../src/server/recovery/take-backup.ts';
import { openShop } from '../../../src/server/shop.ts';
import shopFile from '../../../tests/fixtures/content/shop.json' with { type: 'json' };
import { openBackupFile } from '../../data/backup-file.ts';
import { saveBackup } from '../../data/save-backup.ts';
import { TOOL_STORAGE_TIMING } from '../../storage-retry.ts';

// Exit when the parent process ends, even if the parent is killed.
process.on('disconnect', () => process.exit());

const [step = '', file = ''] = process.argv.slice(2);
const shop = openShop({
  content,
  settings: parseSettings(shopFile),
  products: [],
  env: {},
  deployContext: 'dev',
  storageTiming: TOOL_STORAGE_TIMING,
  waitUntil: () => undefined,
  fetch,
  now: Date.now,
});

const STEPS: Record<string, () => Promise<string>> = {
  backup: async () => `${(await saveBackup(shop, file)).documents} documents`,
  async night() {
    const { orders } = await takeBackup(shop, 'nightly');
    await deleteOldBackups(shop);
    return `${orders} orders`;
  },
  async preview() {
    const oldest = (await listBackups(shop)).at(-1);
    return `${(await previewRestore(shop, await openBackup(shop, oldest?.id ?? ''), { goesBack: true })).length} changes`;
  },
  restore: async () => (await restore(shop, await openBackupFile(file), { goesBack: false })).join(' '),
};

// Peak memory is found by sampling, because the operating system's peak figure for a forked process starts at its
// parent's size.
let peakBytes = 0;
setInterval(() => (peakBytes = Math.max(peakBytes, process.memoryUsage.rss())), 10);

const outcome = await STEPS[step]?.();
process.send?.({ outcome, megabytes: Math.round(peakBytes / 1e6) }, () => process.exit());
