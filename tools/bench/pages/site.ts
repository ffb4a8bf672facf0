import { changeSettings, scratchProject, SHOP_READY, startProcess } from '../../sandbox/scratch.ts';
import { STAFF_PASSWORD } from '../catalogue.ts';
import { tradeSinceBuild } from './trading.ts';

/**
 * A shop that is built and served from a copy of the project, with stock and prices changed since the build.
 */
export interface Site extends AsyncDisposable {
  url: string;
}

export interface Copy extends Disposable {
  folder: string;
}

export function copyProject(): Copy {
  const { folder, remove } = scratchProject('content');
  // Turn automatic rebuilds off, or the pages could be rebuilt in the middle of a measurement.
  changeSettings(folder, { rebuilds: { automatic: false } });
  process.once('exit', remove);
  return { folder, [Symbol.dispose]: remove };
}

export async function startSite({ folder }: Copy): Promise<Site> {
  const env = { PORT: '0', ADMIN_PASSWORD: STAFF_PASSWORD };
  const { address: url, stop } = await startProcess(process.execPath, ['tools/sandbox/start.ts'], {
    cwd: folder,
    env,
    ready: SHOP_READY,
  });
  process.prependOnceListener('exit', () => void stop());

  await tradeSinceBuild(url, STAFF_PASSWORD);
  return {
    url,
    [Symbol.asyncDispose]: async () => void (await stop()),
  };
}
