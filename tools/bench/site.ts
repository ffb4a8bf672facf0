import { hc } from 'hono/client';
import { answerTo } from '../../src/client/api.ts';
import type { Api } from '../../src/server/api/app.ts';
import { freePort, scratchProject, startProcess } from '../sandbox/scratch.ts';
import { STAFF_PASSWORD } from './catalogue.ts';

/** A whole shop, built and served from a copy of the project. */
export interface Site extends AsyncDisposable {
  url: string;
  /** Changes the shelf count of each of the product's variants. */
  restock(productId: number): Promise<void>;
}

export interface Copy extends Disposable {
  folder: string;
}

export function copyProject(): Copy {
  const { folder, remove } = scratchProject('content');
  process.once('exit', remove);
  return { folder, [Symbol.dispose]: remove };
}

export async function startSite({ folder }: Copy): Promise<Site> {
  const PORT = String(await freePort());
  const url = `http://localhost:${PORT}`;
  const env = { PORT, ADMIN_PASSWORD: STAFF_PASSWORD };
  const { stop } = await startProcess(process.execPath, ['tools/sandbox/start.ts'], {
    cwd: folder,
    env,
    ready: /Ctrl-C/,
  });
  process.prependOnceListener('exit', () => void stop());

  const { api } = hc<Api>(url, { headers: { Authorization: `Bearer ${STAFF_PASSWORD}` } });
  return {
    url,
    async restock(productId) {
      const { variants = [] } =
        (await answerTo(api.admin.inventory.$get())).find(({ id }) => id === productId) ?? {};
      const changes = variants.map(({ sku, shelf }) => ({ sku, expected: shelf, count: shelf + 1 }));
      await answerTo(api.admin.inventory.changes.$post({ json: { changes } }));
    },
    [Symbol.asyncDispose]: async () => void (await stop()),
  };
}
