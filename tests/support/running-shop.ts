import { globSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, scratchProject, startProcess } from '../../tools/sandbox/scratch.ts';
import { ADMIN_PASSWORD } from './customer.ts';
import { newShopper } from './shopper.ts';

/** `npm start` in a scratch project. */
export async function startShop(folder, env = {}) {
  const PORT = env.PORT ?? (await freePort());
  const options = { cwd: folder, env: { ADMIN_PASSWORD, ...env, PORT }, ready: /Ctrl-C/ };
  return { ...clientsOf(`http://localhost:${PORT}`), ...(await startProcess('npm', ['start'], options)) };
}

/** A scratch project that has been built with nothing stored. `open` serves that build, each time with new, empty data. */
export async function buildShop() {
  const { folder, remove } = scratchProject();
  await (await startShop(folder)).stop();
  const [build] = globSync(join(folder, '.data/builds/*'));

  async function open() {
    const args = [
      join(import.meta.dirname, 'serve-build.ts'),
      build,
      mkdtempSync(join(folder, '.data/test-')),
    ];
    const env = { ADMIN_PASSWORD, NODE_COMPILE_CACHE: join(folder, '.data/compiled') };
    const ready = /Serving (\S+)\./;
    const server = await startProcess(process.execPath, args, {
      cwd: folder,
      env,
      ready,
    });
    return { ...clientsOf(ready.exec(server.output())[1]), ...server };
  }
  return { open, remove };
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
