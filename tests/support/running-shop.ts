import { freePort, startProcess } from '../../tools/sandbox/scratch.ts';
import { ADMIN_PASSWORD } from './customer.ts';
import { newShopper } from './shopper.ts';

/** `npm start` in a scratch project. */
export async function startShop(folder, env = {}) {
  const PORT = env.PORT ?? (await freePort());
  const options = { cwd: folder, env: { ADMIN_PASSWORD, ...env, PORT }, ready: /Ctrl-C/ };
  return { ...clientsOf(`http://localhost:${PORT}`), ...(await startProcess('npm', ['start'], options)) };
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
