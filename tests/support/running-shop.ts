import { globSync } from 'node:fs';
import { join } from 'node:path';
import { scratchProject, SHOP_READY, startProcess } from '../../tools/sandbox/scratch.ts';
import { ADMIN_PASSWORD } from './customer.ts';
import { newShopper } from './shopper.ts';

/** `npm start` in a scratch project. */
export async function startShop(folder, env = {}, ...flags) {
  const options = { cwd: folder, env: { ADMIN_PASSWORD, PORT: 0, ...env }, ready: SHOP_READY };
  const started = await startProcess('npm', ['start', '--', ...flags], options);
  return { ...clientsOf(started.address), ...started };
}

/** A scratch project that has been built with nothing stored, after `prepare` has changed it. */
export async function buildShop(prepare?) {
  const { folder, remove } = scratchProject();
  await prepare?.(folder);
  await (await startShop(folder)).stop();
  return { remove, build: globSync(join(folder, '.data/builds/*'))[0] };
}

/** Each `open` serves a build with empty data. A shop that publishes builds again in the project's `folder`. */
export async function serveBuilds(folder) {
  const args = [join(import.meta.dirname, 'serve-builds.ts')];
  const options = { cwd: folder, env: { ADMIN_PASSWORD }, ready: /Ask (\S+) for/ };
  const server = await startProcess(process.execPath, args, options);
  const open = async (build) =>
    clientsOf(await (await fetch(server.address, { method: 'POST', body: build })).text());
  return { open, stop: server.stop };
}

function clientsOf(url) {
  const shopper = () => newShopper(url, fetch);
  return {
    url,
    shopper,
    staff: newShopper(url, fetch, { Authorization: `Bearer ${ADMIN_PASSWORD}` }),
    state: () => shopper().get('/__sandbox/state'),
  };
}
