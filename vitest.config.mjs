import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

/** These mostly wait, and the first also resizes the pictures that later builds take from the cache. */
const FIRST = ['tests/commands/start.test.ts', 'tests/api/outages.test.ts'];

class WaitingTestsFirst extends BaseSequencer {
  async sort(files) {
    const isFirst = ({ moduleId }) => FIRST.some((file) => moduleId.endsWith(file));
    return (await super.sort(files)).sort((a, b) => isFirst(b) - isFirst(a));
  }
}

export default defineConfig({
  resolve: {
    // No test sees the owner's content/.
    alias: [
      { find: /^(\.\.\/)+content\/(?=.*\.json$)/, replacement: `${resolve('tests/fixtures/content')}/` },
    ],
  },
  test: {
    include: ['{src,tools,tests}/**/*.test.ts'],
    // Files share a process, since loading the shop and warming it up takes longer than most of them.
    isolate: false,
    unstubEnvs: true,
    unstubGlobals: true,
    // Some tests wait on a timer or a child process more than they compute.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: WaitingTestsFirst },
    testTimeout: 120_000,
    hookTimeout: 20_000,
  },
});
