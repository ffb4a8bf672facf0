// Runs one instance of the API function on a loopback port, and sends the port to the parent process.
import { parseSettings } from '../../src/domain/settings.schema.ts';
import { api } from '../../src/server/api/app.ts';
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
  const environment = { settings, products, env: process.env, waitUntil, fetch, now: Date.now };
  return api.fetch(request, {
    shop: openShop({ ...environment, deployContext: deploy.context, storageTiming: REQUEST_TIMING }),
    address: ip,
  });
});
process.send?.(port);
