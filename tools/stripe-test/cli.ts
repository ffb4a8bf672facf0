// `npm run test:stripe`: runs tests/stripe against the real Stripe API, and only with a test-mode key.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (existsSync('.env')) process.loadEnvFile();
const key = process.env.STRIPE_SECRET_KEY;

if (!key) {
  console.log(
    "Skipped: nothing was run against Stripe. Put your account's test key (sk_test_...) in STRIPE_SECRET_KEY.",
  );
} else if (!/^[sr]k_test_/.test(key)) {
  console.error('STRIPE_SECRET_KEY is not a test key (sk_test_...), so nothing was run.');
  process.exitCode = 1;
} else {
  const env = { ...process.env, STRIPE_TEST_MODE_KEY: key };
  process.exitCode = spawnSync('vitest', ['run', 'tests/stripe'], { env, stdio: 'inherit' }).status ?? 1;
}
