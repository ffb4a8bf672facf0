import { emailSchema } from '../../src/domain/customers/customer.schema.ts';
import { applyErasure, planErasure } from '../../src/server/erasure/erase.ts';
import { CommandError } from '../command-error.ts';
import { runCommand } from '../command.ts';
import { DEPLOYED_HELP, withStorage } from './storage.ts';

const OUT_OF_REACH = `This command cannot reach:
  - reviews from a browser in which they never gave their e-mail address
  - their address as the recipient of a gift card in somebody else's order
  - Stripe's records of their payments
  - mail that was sent, and files that were exported or downloaded`;

await runCommand({
  usage: `Usage: npm run erase -- EMAIL [--dry-run] [--force] [--deployed]

Erases one customer's personal details. Their orders keep their figures and destination state.

  --dry-run   say what would be erased, and change nothing
  --force     erase even what an unshipped order, a dispute or an open checkout still needs
  --deployed  ${DEPLOYED_HELP}`,
  flags: ['dry-run', 'force', 'deployed'],

  async run(typed, flags) {
    const email = emailSchema.safeParse(typed).data;
    if (!email) throw new CommandError(`"${typed}" is not an e-mail address.`);
    return withStorage(flags.has('deployed'), async ({ place, shop }) => {
      const plan = await planErasure(shop, email);
      const { steps, needs } = plan;
      if (steps.length === 0) {
        // Apply the plan even though nothing was found. A backup, or a stored document that is damaged and cannot
        // be read, may still have the customer's details, and the erasure is recorded for when that is restored.
        if (!flags.has('dry-run')) await applyErasure(shop, plan);
        return `Nothing is stored about ${email} in ${place}.\n\n${OUT_OF_REACH}`;
      }

      const found = steps.map(({ eraser, found }) => `  ${eraser.name}: ${found.length}`).join('\n');
      if (needs.length > 0 && !flags.has('force')) {
        throw new CommandError(
          `Found in ${place}:\n${found}\n\nNothing was erased. ${needs.join(' ')}\nWait until that is settled, or add --force.`,
        );
      }
      if (!flags.has('dry-run')) await applyErasure(shop, plan);
      const verb = flags.has('dry-run') ? 'Dry run: nothing was changed. It would erase' : 'Erased';
      return `${verb} ${email} in ${place} from:\n${found}\n\n${OUT_OF_REACH}`;
    });
  },
});
