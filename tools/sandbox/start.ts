// `npm start`
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { messageOf } from '../command-error.ts';
import { claimDataFolder } from './data-folder.ts';
import { host } from './host.ts';
import { isPortBusy, serve } from './loopback.ts';
import { GOOD_CARD } from './stripe/cards.ts';

if (existsSync('.env')) process.loadEnvFile();
process.env.ADMIN_PASSWORD ||= 'sandbox';
const port = Number(process.env.PORT || 8888);
const dataDir = resolve(process.env.SHOP_DATA_DIR || '.data');

const stopping = new AbortController();
function stop(code: number, message?: string): never {
  if (message) console.error(message);
  stopping.abort();
  process.exit(code);
}
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop(0));

if (!Number.isInteger(port) || port < 1 || port > 65_535) stop(1, 'PORT must be a number from 1 to 65535.');

try {
  // Found out now, rather than after the build.
  await (await serve(() => new Response(), port)).close();
  if (!claimDataFolder(dataDir)) {
    stop(1, `Another shop is using ${dataDir}. Stop it, or give this one its own SHOP_DATA_DIR.`);
  }
  console.log('Building the shop ...');
  const { url, realStripe } = await host({ port, dataDir, signal: stopping.signal });
  console.log(`
  Shop            ${url}
  Admin password  ${process.env.ADMIN_PASSWORD}
  Test card       ${GOOD_CARD}${realStripe ? ' (with your Stripe keys)' : ', any future date, any code'}
  Mail, payments  ${url}/__sandbox

  Ctrl-C stops it. Its data stays in ${dataDir}.`);
} catch (error) {
  if (isPortBusy(error)) {
    stop(1, `Port ${port} is already in use. Stop what is using it, or run: PORT=${port + 1} npm start`);
  }
  stop(1, `The shop could not start.\n${messageOf(error)}`);
}
