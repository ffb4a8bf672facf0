import { expect, test } from 'vitest';
import { runScript, scratchFolder } from '../support/command.ts';

test.each([
  ['', 0, 'Skipped'],
  ['sk_live_never', 1, 'not a test key'],
])('with the key "%s", nothing is run against Stripe', async (STRIPE_SECRET_KEY, code, words) => {
  const ran = await runScript('tools/stripe-test/cli.ts', [], {
    cwd: scratchFolder(),
    env: { STRIPE_SECRET_KEY },
  });
  expect(ran).toEqual({ code, output: expect.stringContaining(words) });
});
