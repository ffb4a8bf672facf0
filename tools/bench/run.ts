// `npm run bench [-- NAME ...]`
import { availableParallelism, cpus } from 'node:os';
import type { Benchmark } from './benchmark.ts';
import { drop } from './drop.ts';
import { outages } from './outages.ts';

const BENCHMARKS = new Map<string, Benchmark>(Object.entries({ drop, outages }));

const asked = process.argv.slice(2);
if (asked.some((name) => !BENCHMARKS.has(name))) {
  console.error(`The benchmarks are: ${[...BENCHMARKS.keys()].join(', ')}.`);
  process.exit(1);
}
// Exiting, unlike being killed, lets a rig clear up after itself.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const [name, benchmark] of BENCHMARKS) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  for await (const { title, figures, faults } of benchmark()) {
    console.log(`\n${title}`);
    for (const [label, value] of Object.entries(figures)) console.log(`  ${label.padEnd(30)}${value}`);
    for (const fault of faults) console.log(`  FAILED: ${fault}`);
    if (faults.length > 0) process.exitCode = 1;
  }
}
