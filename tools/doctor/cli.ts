import { CommandError } from '../command-error.ts';
import { runCommand } from '../command.ts';
import { checkShop } from './check-shop.ts';

await runCommand({
  usage: `Usage: npm run doctor -- URL

Checks a running shop and says what is left to do. Exits with 1 if anything blocks selling.
With the shop's ADMIN_PASSWORD in the environment or in .env, it also tests storage, Stripe and the relay.`,
  flags: [],

  async run(typed) {
    const url = URL.parse(typed);
    if (!url || !['http:', 'https:'].includes(url.protocol)) {
      throw new CommandError(`"${typed}" is not a web address. It must start with https:// or http://.`);
    }
    const findings = await checkShop(url.origin, fetch, process.env.ADMIN_PASSWORD);
    const isBlocked = findings.some(({ level }) => level === 'blocks');
    if (isBlocked) process.exitCode = 1;
    const lines = findings.map(({ level, text }) => `${level.padEnd(8)}${text}`);
    return `${lines.join('\n')}\n\n${isBlocked ? 'This shop is not ready to sell.' : 'Nothing blocks selling.'}`;
  },
});
