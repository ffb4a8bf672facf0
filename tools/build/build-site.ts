// `astro build`, which also leaves the reason for a failure in a file beside the snapshot.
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
