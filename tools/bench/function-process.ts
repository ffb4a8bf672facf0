// Runs one instance of the API function on a loopback port, and sends the port to the parent process.
import { content } from '../../src/catalogue/content-folder.ts';
import { parseSettings } from '../../src/domain/settings.schema.ts';
import { api } from '../../src/server/api/app.ts';
import { logIfFails } from '../../src/server/platform/log.ts';
import { backgroundPath } from '../../src/server/platform/site.ts';
import { runRecoveryJobs } from '../../src/server/recovery/jobs.ts';
import { openShop } from '../../src/server/shop.ts';
import { REQUEST_TIMING } from '../../src/server/storage/storage-fetch.ts';
import shopFile from '../../tests/fixtures/content/shop.json' with { type: 'json' };
import { serve } from '../sandbox/loopback.ts';
import { contextFor } from '../sandbox/site/functions.ts';
import { products } from './catalogue.ts';

const settings = parseSettings(shopFile);

// Exit when the parent process ends, even if the parent is killed.
process.on('disconnect', () => process.exit());

const { port } = await serve((request) => {
  const { ip, waitUntil, deploy } = contextFor(request, () => undefined);
  const env = { ...process.env, URL: new URL(request.url).origin };
  const environment = { settings, products, env, waitUntil, fetch, now: Date.now };
  const shop = openShop({
    content,
    ...environment,
    deployContext: deploy.context,
    storageTiming: REQUEST_TIMING,
  });
  if (new URL(request.url).pathname !== backgroundPath('recovery'))
    return api.fetch(request, { shop, address: ip });
  void logIfFails('recovery', runRecoveryJobs(shop));
  return new Response(null, { status: 202 });
});
process.send?.(port);
