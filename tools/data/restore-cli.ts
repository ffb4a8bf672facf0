import { previewRestore, restore } from '../../src/server/recovery/restore.ts';
import { CommandError } from '../command-error.ts';
import { runCommand, typedPath } from '../command.ts';
import { SAMPLE_DOMAIN } from '../sandbox/sample-trade/sample-domain.ts';
import { openBackupFile } from './backup-file.ts';
import { printProgress } from './progress.ts';
import { DEPLOYED_HELP, withStorage } from './storage.ts';

await runCommand({
  usage: `Usage: npm run restore -- FILE [--force] [--dry-run] [--deployed]

Repairs the shop from a backup: puts back what is missing or damaged, and leaves the rest alone.

  --force     also go back to the backup's products, codes, storefront and stock counts
  --dry-run   say what would change, and change nothing
  --deployed  ${DEPLOYED_HELP}`,
  flags: ['force', 'dry-run', 'deployed'],

  async run(path, flags) {
    const backup = await openBackupFile(typedPath(path), ({ text }) => {
      if (flags.has('deployed') && text.includes(`@${SAMPLE_DOMAIN}`))
        throw new CommandError(
          `${path} holds sample trade, which is for a local shop alone. Nothing was restored.`,
        );
    });
    const options = { goesBack: flags.has('force'), onProgress: printProgress('Compared') };
    return withStorage(flags.has('deployed'), async ({ place, shop }) => {
      const changes = await (flags.has('dry-run') ? previewRestore : restore)(shop, backup, options);
      const listed = changes.length > 0 ? changes : ['Nothing had to change.'];
      return flags.has('dry-run')
        ? [`Dry run: nothing was changed in ${place}. A restore would report:`, ...listed].join('\n')
        : [
            `Restored ${place}.`,
            ...listed,
            'The shop will now check its orders against Stripe, and e-mail you if any were missing.',
          ].join('\n');
    });
  },
});
