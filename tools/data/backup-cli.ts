import { existsSync } from 'node:fs';
import { CommandError } from '../command-error.ts';
import { runCommand, typedPath } from '../command.ts';
import { printProgress } from './progress.ts';
import { saveBackup } from './save-backup.ts';
import { DEPLOYED_HELP, withStorage } from './storage.ts';

await runCommand({
  usage: `Usage: npm run backup -- FILE [--deployed]

Saves all that the shop has stored to a new file.

  --deployed  ${DEPLOYED_HELP}`,
  flags: ['deployed'],

  async run(path, flags) {
    const file = typedPath(path);
    if (existsSync(file)) throw new CommandError(`${file} exists already. Choose another name.`);
    return withStorage(flags.has('deployed'), async ({ place, shop }) => {
      if ((await shop.store.list('')).length === 0)
        throw new CommandError(`Nothing is stored in ${place}, so nothing was saved.`);
      const { documents, orders } = await saveBackup(shop, file, printProgress('Read'));
      return `Saved ${documents} documents, ${orders} of them orders, from ${place} to ${file}.`;
    });
  },
});
