// `npm run bench [-- NAME ... --peer URL]`
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import type { Benchmark } from './benchmark.ts';
import { backups } from './backups/backups.ts';
import { coldStart } from './cold-start.ts';
import { crowd } from './crowd/crowd.ts';
import { customers } from './customers.ts';
import { drop } from './drop.ts';
import { office } from './office.ts';
import { outages } from './outages.ts';
import { large } from './pages/large.ts';
import { pages } from './pages/pages.ts';
import { photographs } from './pages/photographs.ts';
import { taps } from './pages/taps.ts';
import { reads } from './reads.ts';
import { routes } from './routes.ts';

const BENCHMARKS = new Map<string, Benchmark>(
  Object.entries({
    pages,
    photographs,
    taps,
    routes,
    'cold-start': coldStart,
    large,
    office,
    customers,
    reads,
    backups,
    crowd,
    drop,
    outages,
  }),
);

const { values: options, positionals: asked } = parseArgs({
  options: { peer: { type: 'string' } },
  allowPositionals: true,
});
if (asked.some((name) => !BENCHMARKS.has(name))) {
  console.error(`The benchmarks are: ${[...BENCHMARKS.keys()].join(', ')}.`);
  process.exit(1);
}
if (options.peer !== undefined && !/^https?:$/.test(URL.parse(options.peer)?.protocol ?? '')) {
  console.error('--peer takes the address of a page, beginning with http:// or https://.');
  process.exit(1);
}
// Turn signals into a normal exit, so that the exit handlers remove the benchmarks' temporary folders.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const [name, benchmark] of BENCHMARKS) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  for await (const { title, figures, faults } of benchmark(options)) {
    console.log(`\n${title}`);
    const width = Math.max(...Object.keys(figures).map((label) => label.length)) + 2;
    for (const [label, value] of Object.entries(figures)) console.log(`  ${label.padEnd(width)}${value}`);
    for (const fault of faults) console.log(`  FAILED: ${fault}`);
    if (faults.length > 0) process.exitCode = 1;
  }
}
