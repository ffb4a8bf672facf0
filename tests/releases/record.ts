// The record of a release: what it stored, and what it then answered. Once committed, a record never changes.
import { hash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { loadProducts } from '../../src/catalogue/load.ts';
import { parseSettings } from '../../src/domain/settings.schema.ts';
import { writeBackupFile } from '../../tools/data/backup-file.ts';
import { SANDBOX_KEYS } from '../../tools/sandbox/stand-ins.ts';
import { signedEvent } from '../../tools/sandbox/stripe/webhooks.ts';
import { entriesIn } from '../support/backups.ts';
import { openTestShop, ORIGIN } from '../support/test-shop.ts';

export const RELEASES = readdirSync(import.meta.dirname).filter((name) => /^\d+$/.test(name));
export const STRIPE_JOURNALS = ['intents', 'refunds', 'disputes'];

export const fileOf = (release, name) => join(import.meta.dirname, release, name);
const readJson = (release, name) => JSON.parse(readFileSync(fileOf(release, name), 'utf8'));

/** An empty shop on a release's content/. */
export async function openShopOn(release, hasRecoveryFunction = false) {
  const content = (name) => readJson(release, `content/${name}`);
  const t = await openTestShop({
    settings: parseSettings(content('shop.json')),
    products: loadProducts(content('products.json'), content('images/hashes.json')),
    hasRecoveryFunction,
    env: { BUILD_HOOK_URL: `${ORIGIN}/build-hook` },
  });
  t.site = () => Response.json({ changes: 0, builtAt: 0 });
  return t;
}

export async function readRecord(release) {
  return {
    entries: await entriesIn(fileOf(release, 'backup.jsonl')),
    outside: readJson(release, 'outside.json'),
  };
}

/** Only the latest release keeps its calls. */
export function readCalls(release) {
  const lines = readFileSync(fileOf(release, 'calls.jsonl'), 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

export async function writeRecord(release, { entries, outside, calls }) {
  const lines = entries.map((entry) => `${JSON.stringify(entry)}\n`).join('');
  const shopBackup = Math.max(...entries.map(({ text }) => JSON.parse(text).format));
  const header = JSON.stringify({ shopBackup, sha256: hash('sha256', lines) });
  await writeBackupFile(fileOf(release, 'backup.jsonl'), [`${header}\n`, lines]);
  writeFileSync(fileOf(release, 'outside.json'), `${JSON.stringify(outside, null, 2)}\n`);
  writeFileSync(fileOf(release, 'calls.jsonl'), calls.map((call) => `${JSON.stringify(call)}\n`).join(''));
}

/** Today's code on a release's data. `outside` is what is not in a backup: the clock, Stripe, and browsers' cookies. */
export async function reopen(release, { entries, outside }, hasRecoveryFunction = false) {
  const t = await openShopOn(release, hasRecoveryFunction);
  for (const { key, text } of entries) await t.blobs().put(key, text, null);
  t.now = outside.now;
  for (const name of STRIPE_JOURNALS) for (const record of outside.stripe[name]) t.stripe[name].save(record);

  const callers = { staff: t.staff() };
  for (const [name, cookies] of Object.entries(outside.cookies)) {
    callers[name] = t.shopper();
    for (const [cookie, value] of Object.entries(cookies)) callers[name].cookies.set(cookie, value);
  }

  /** Makes one call, waits for all that follows from it, and gives the answer as plain data. */
  async function call({ by, method, path, body }) {
    const caller = (callers[by] ??= t.shopper());
    const signed = signedEvent(ORIGIN, JSON.stringify(body), SANDBOX_KEYS.STRIPE_WEBHOOK_SECRET);
    const signature = by === 'stripe' ? { 'Stripe-Signature': signed.headers.get('Stripe-Signature') } : {};
    const { status, headers, body: answer } = await caller.call(method, path, body, signature);
    await t.stripe.webhooks.settled();
    await t.settled();
    const type = headers.get('Content-Type') ?? '';
    const cookies = headers.getSetCookie().map((cookie) => cookie.split(';')[0]);
    return { status, type, cookies, body: fieldsOf(type, answer) };
  }
  return { t, call };
}

/** Rows of a sheet and items of a feed become objects, so that they too may gain fields. */
function fieldsOf(type, answer) {
  if (type.includes('csv')) return parse(answer, { columns: true, bom: true });
  if (type.includes('image')) return null;
  if (!type.includes('xml')) return answer;
  return [...answer.matchAll(/<item>.*?<\/item>/gs)].map(([item]) =>
    Object.fromEntries([...item.matchAll(/<([\w:]+)>([^<]*)<\//g)].map(([, name, text]) => [name, text])),
  );
}
