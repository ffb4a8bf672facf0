// `npm start [-- --sample-trade[=ORDERS]]`
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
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

if (!Number.isInteger(port) || port < 0 || port > 65_535)
  stop(1, 'PORT must be a number from 1 to 65535, or 0 for any free one.');

const sampleOrders = sampleOrdersAsked();
if (sampleOrders && (process.env.STRIPE_SECRET_KEY || process.env.SMTP_URL))
  stop(1, 'Sample trade is for the stand-ins alone. Take STRIPE_SECRET_KEY and SMTP_URL out of .env first.');

try {
  // A busy port is reported now, rather than after the build.
  await (await serve(() => new Response(), port)).close();
  if (!claimDataFolder(dataDir)) {
    stop(1, `Another shop is using ${dataDir}. Stop it, or give this one its own SHOP_DATA_DIR.`);
  }
  console.log('Building the shop ...');
  const { url, realStripe, standIns, runHousekeeping } = await host({
    port,
    dataDir,
    signal: stopping.signal,
  });
  if (sampleOrders) {
    console.log('Adding a month of sample trade ...');
    // Imported after the build, since trade.ts reads content/, and the build has clearer messages for faults
    // in content/.
    const { addSampleTrade } = await import('./sample-trade/trade.ts');
    const made = await addSampleTrade(url, standIns, sampleOrders);
    console.log(
      made > 0
        ? `Made ${made} sample orders. See ${url}/admin`
        : 'None was added: the shop has orders already, or nothing for sale.',
    );
  }
  // Run housekeeping (the scheduled function) at once. Otherwise a shop that was stopped overnight would warn that
  // housekeeping is overdue.
  await runHousekeeping();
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

/**
 * The number of sample orders that `--sample-trade` asks for, or 0. If the flag comes before "--", npm does
 * not pass it as an argument, but sets the environment variable npm_config_sample_trade.
 */
function sampleOrdersAsked(): number {
  const { values } = parseArgs({ strict: false });
  const { 'sample-trade': asked = process.env.npm_config_sample_trade, ...others } = values;
  const orders = String(asked) === 'true' ? 120 : Number(asked ?? 0);
  if (Object.keys(others).length > 0 || !Number.isInteger(orders) || orders < 0 || orders > 1000)
    stop(1, 'Usage: npm start [-- --sample-trade[=ORDERS]], with at most 1,000 orders.');
  return orders;
}
