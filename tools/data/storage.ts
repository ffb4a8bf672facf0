import { resolve } from 'node:path';
import { content } from '../../src/catalogue/content-folder.ts';
import { settings } from '../../src/catalogue/settings.ts';
import { Refusal } from '../../src/domain/refusal.ts';
import { openShop, type Shop } from '../../src/server/shop.ts';
import { UnreadableDocument } from '../../src/server/storage/format.ts';
import { CommandError, messageOf } from '../command-error.ts';
import { fetchWithRetry, TOOL_STORAGE_TIMING } from '../storage-retry.ts';
import { atomicBlobs, blobsContext } from '../sandbox/blobs.ts';
import { trackDeferred } from '../sandbox/deferred.ts';
import { blobsIn, claimDataFolder, sharedBlobsContext } from '../sandbox/data-folder.ts';

export const DEPLOYED_HELP = 'the shop on Netlify (NETLIFY_SITE_ID, NETLIFY_AUTH_TOKEN), not the local one';

/** Access to a shop's stored data, for a command-line tool. */
export interface Storage {
  /** Where the data is, for messages: a folder or a Netlify site. */
  place: string;
  /** A shop without credentials, which can neither send e-mail nor reach Stripe. */
  shop: Shop;
}

interface Route {
  place: string;
  deployContext: string;
  /**
   * The value for NETLIFY_BLOBS_CONTEXT, the variable from which the Netlify Blobs SDK reads its connection
   * details.
   */
  context: string;
  fetch: typeof fetch;
}

export async function withStorage<T>(
  isDeployed: boolean,
  work: (storage: Storage) => Promise<T>,
): Promise<T> {
  const { place, deployContext, context, fetch } = isDeployed ? toNetlify() : toDataFolder();
  process.env.NETLIFY_BLOBS_CONTEXT = context;
  const environment = { settings, content, products: [], env: {}, deployContext, fetch, now: Date.now };
  const deferred = trackDeferred();
  const shop = openShop({
    ...environment,
    storageTiming: TOOL_STORAGE_TIMING,
    waitUntil: deferred.add,
  });
  try {
    return await work({ place, shop });
  } catch (error) {
    if (error instanceof UnreadableDocument)
      throw new CommandError(`${error.message}. The command did not finish.`);
    if (!(error instanceof Refusal)) throw error;
    const reason = messageOf(error.cause ?? error);
    throw new CommandError(
      `Storage failed in ${place}: ${reason}\nThe command did not finish. Run it again.`,
    );
  } finally {
    await deferred.drained();
  }
}

function toDataFolder(): Route {
  const folder = resolve(process.env.SHOP_DATA_DIR || '.data');
  const local = { place: folder, deployContext: 'dev' };
  if (claimDataFolder(folder)) {
    const answer = atomicBlobs(blobsIn(folder), 'local');
    const context = blobsContext('http://blobs.invalid', 'local');
    return { ...local, context, fetch: async (url, init) => answer(new Request(url, init)) };
  }
  // Another process holds the folder. Writes are atomic only inside that process, so ours must go through it.
  const context = sharedBlobsContext(folder);
  if (!context) throw new CommandError(`Another command is using ${folder}. Try again when it has finished.`);
  return { ...local, context, fetch: fetchWithRetry };
}

function toNetlify(): Route {
  const { NETLIFY_SITE_ID: siteID, NETLIFY_AUTH_TOKEN: token, NETLIFY_API_URL: apiURL } = process.env;
  if (!siteID || !token) throw new CommandError('--deployed needs NETLIFY_SITE_ID and NETLIFY_AUTH_TOKEN.');
  return {
    place: `Netlify site ${siteID}`,
    deployContext: 'production',
    context: btoa(JSON.stringify({ siteID, token, apiURL })),
    fetch: fetchWithRetry,
  };
}
