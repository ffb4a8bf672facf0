import { CommandError } from '../command-error.ts';
import { runCommand, typedPath } from '../command.ts';
import { SAMPLE_DOMAIN } from '../sandbox/sample-trade/sample-domain.ts';
import { readBackupFile } from './backup-file.ts';
import { describeBackup } from './backup.ts';
import { rebuildIndexes, isInUse, restore } from './restore.ts';
import { DEPLOYED_HELP, withStorage } from './storage.ts';

await runCommand({
  usage: `Usage: npm run restore -- FILE [--force] [--deployed]

Makes the shop's stored data exactly what a backup holds.

  --force     do it although the shop is in use, and lose what it has now
  --deployed  ${DEPLOYED_HELP}`,
  flags: ['force', 'deployed'],

  async run(path, flags) {
    const entries = await readBackupFile(typedPath(path));
    if (flags.has('deployed') && entries.some(({ text }) => text.includes(`@${SAMPLE_DOMAIN}`)))
      throw new CommandError(
        `${path} holds sample trade, which is for a local shop alone. Nothing was restored.`,
      );
    return withStorage(flags.has('deployed'), async ({ place, blobs, shop }) => {
      if (!flags.has('force') && (await isInUse(blobs))) {
        throw new CommandError(
          `The shop in ${place} is in use, so nothing was restored. Back it up, then add --force to replace its data.`,
        );
      }
      await restore(blobs, entries);
      await rebuildIndexes(shop);
      return `Restored ${describeBackup(entries)}, to ${place}.\nIf the shop is running, press Publish Now in /admin to rebuild its pages.`;
    });
  },
});
