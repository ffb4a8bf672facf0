// Runs `astro build`. If it fails and SHOP_SNAPSHOT is set, the reason is written to `$SHOP_SNAPSHOT.failure`,
// from which the Netlify build plugin (tools/snapshot/index.js) reports it to the live shop.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { reasonIn } from '../snapshot/failure.ts';

const args = ['node_modules/astro/bin/astro.mjs', 'build', ...process.argv.slice(2)];
const { status, stderr } = spawnSync(process.execPath, args, {
  stdio: ['ignore', 'inherit', 'pipe'],
  encoding: 'utf8',
  maxBuffer: Infinity,
});
process.stderr.write(stderr);
if (status !== 0 && process.env.SHOP_SNAPSHOT)
  writeFileSync(`${process.env.SHOP_SNAPSHOT}.failure`, reasonIn(stderr));
process.exitCode = status ?? 1;
