import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundleFunctions } from '../sandbox/site/functions.ts';
import { range, repeat, timed, type Result } from './benchmark.ts';
import { runNode } from './pages/builds.ts';
import { copyProject } from './pages/site.ts';
import { SHOP_URL, startRig } from './rig.ts';

const RUNS = 9;

/** Measures how long a new process takes to load the bundled API function and answer its first request. */
export async function* coldStart(): AsyncIterable<Result> {
  await using rig = await startRig();
  using copy = copyProject();
  const folder = join(copy.folder, 'bundle');
  await bundleFunctions(folder);
  const firstCall = `
    process.env.NETLIFY_BLOBS_CONTEXT = '${rig.blobsContext}';
    const { default: handle } = await import('${pathToFileURL(join(folder, 'api.mjs'))}');
    const { ok } = await handle(new Request('${SHOP_URL}/api/live?ids=1'), { deploy: { context: 'dev' } });
    process.exit(ok ? 0 : 1);`;
  const time = async (script: string): Promise<string> =>
    range(await repeat(RUNS, async () => (await timed(() => runNode(copy, '--eval', script))).ms));
  const figures = { 'Node alone': await time('0'), 'Node, function and first call': await time(firstCall) };
  yield { title: 'Cold start of the API function', figures, faults: [] };
}
