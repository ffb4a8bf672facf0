import { existsSync } from 'node:fs';
import { CommandError } from '../command-error.ts';
import { runCommand, typedPath } from '../command.ts';
import { writeBackupFile } from './backup-file.ts';
import { describeBackup, takeBackup } from './backup.ts';
import { DEPLOYED_HELP, withStorage } from './storage.ts';

const TRADED = 'Stock moved meanwhile, so the latest orders may be missing. Take another at a quiet time.';

await runCommand({
  usage: `Usage: npm run backup -- FILE [--deployed]

Saves all that the shop has stored to a new file.

  --deployed  ${DEPLOYED_HELP}`,
  flags: ['deployed'],

  async run(path, flags) {
    const file = typedPath(path);
    if (existsSync(file)) throw new CommandError(`${file} exists already. Choose another name.`);
    return withStorage(flags.has('deployed'), async ({ place, blobs }) => {
      const { entries, traded } = await takeBackup(blobs);
      if (entries.length === 0)
        throw new CommandError(`Nothing is stored in ${place}, so nothing was saved.`);
      await writeBackupFile(file, entries);
      const saved = `Saved ${describeBackup(entries)}, from ${place} to ${file}.`;
      return traded ? `${saved}\n${TRADED}` : saved;
    });
  },
});
