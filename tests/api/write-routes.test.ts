// Finds every route that writes, reads from its schema which safeguards it takes, and tries each of them.
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { api } from '../../src/server/api/app.ts';
import { ZOE } from '../support/customer.ts';
import { NEW_PRODUCT, TEN_OFF } from '../support/staff-edits.ts';
import { PAT } from '../support/team.ts';
import { openTestShop, ORIGIN } from '../support/test-shop.ts';
import { furnish, WRITE_SAMPLES } from '../support/write-samples.ts';

const SEEN_FIELDS = ['was', 'version', 'revision', 'expected'];

function fieldsIn(schema) {
  const json = JSON.stringify(schema ? z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }) : {});
  return SEEN_FIELDS.filter((field) => json.includes(`"${field}":`));
}

const handlersByRoute = Map.groupBy(
  api.routes.filter(({ method }) => !['GET', 'ALL'].includes(method)),
  ({ method, path }) => `${method} ${path}`,
);
const ROUTES = [...handlersByRoute].map(([name, handlers]) => {
  const { bodySchema, querySchema } = Object.assign({}, ...handlers.map(({ handler }) => handler));
  const saysWhatWasSeen = [...fieldsIn(bodySchema), ...fieldsIn(querySchema)].length > 0;
  return { name, bodySchema, takesId: Boolean(bodySchema?.shape?.id), saysWhatWasSeen };
});

/** A furnished shop, and a function that sends the route's sample with some fields or path parameters replaced. */
async function prepare({ name, takesId }) {
  const t = await openTestShop({ env: { SMTP_URL: '', BUILD_HOOK_URL: `${ORIGIN}/hook` } });
  const caller = t.staff();
  const sample = await WRITE_SAMPLES[name](await furnish(caller), t);
  if (sample.needsMail) t.env.SMTP_URL = t.relayUrl;
  const body = sample.body && { ...sample.body, ...(takesId && { id: 'the-same-id' }) };
  const [method, pattern] = name.split(' ');
  // A lost reply brings no cookie, so every try has those from before the first.
  const Cookie = [...caller.cookies].map((pair) => pair.join('=')).join('; ');

  async function send({ query = '', params = {}, ...fields } = {}) {
    const path = pattern.replace(/:(\w+)/g, (_, param) => params[param] ?? sample.params[param]) + query;
    const answer = await t.staff().call(method, path, body && { ...body, ...fields }, { Cookie });
    await t.stripe.webhooks.settled();
    await t.settled();
    return { status: answer.status, body: answer.body };
  }

  /** All that a change could leave behind, without the rate limits and the count of changes that await a build. */
  async function effects() {
    await t.settled();
    const stored = Object.entries(await t.stored()).filter(([key]) => !/^(tallies|publishing)/.test(key));
    return {
      ...Object.fromEntries(stored),
      mail: t.mail.caught().length,
      stripe: (await t.state()).payments,
    };
  }
  return { t, sample, body, send, effects };
}

/** Where a repeat cannot be answered or stored exactly as the first try was. */
const REPEATS = {
  // A hit has no id, by design. The page sends it once, and never again.
  'POST /api/visits': { changes: 'hits/' },
  // The line is gone, which the page takes as success.
  'DELETE /api/cart/:id': { status: 404 },
  // The answer counts what this very call did.
  'DELETE /api/admin/products/:id/holds': { body: { released: 0, left: 0 } },
  'POST /api/admin/subscribers': { body: { added: 0, known: 1, left: 0 } },
  'POST /api/admin/imports': { body: { customers: { added: 0, known: 1 } } },
  'POST /api/admin/reviews': { body: { added: 0, known: 1, refused: [] } },
  'POST /api/admin/shipments': { body: { saved: [], unchanged: [{ index: 0 }], refused: [] } },
  // The first try's cookie never arrived, so the second needs a session of its own.
  'POST /api/admin/session': { changes: 'staff' },
};

test.each(ROUTES)('$name changes nothing more when it is sent again', async (route) => {
  const { t, sample, send, effects } = await prepare(route);
  if (sample.isSigned) {
    const event = () => t.stripe.webhooks.send('payment_intent.succeeded', t.stripe.intents.all()[0]);
    const before = await effects();
    await event();
    expect(await effects()).toEqual(before);
    return;
  }
  const first = await send();
  expect(first.status).toBeLessThan(300);
  const after = await effects();

  const { changes, ...answer } = REPEATS[route.name] ?? first;
  expect(await send()).toMatchObject(changes ? first : answer);
  const unchanged = (all) => Object.entries(all).filter(([key]) => !changes || !key.startsWith(changes));
  expect(unchanged(await effects())).toEqual(unchanged(after));
});

/** Copies of a value, each with one number, word or flag changed. */
function variantsOf(value) {
  if (typeof value === 'number') return [value + 1];
  if (typeof value === 'string') return [`${value}x`];
  if (typeof value === 'boolean') return [!value];
  if (Array.isArray(value))
    return value.flatMap((item, index) => variantsOf(item).map((other) => value.with(index, other)));
  return Object.entries(value ?? {}).flatMap(([key, field]) =>
    variantsOf(field).map((other) => ({ ...value, [key]: other })),
  );
}

const OTHER_CONTENTS = { 'POST /api/admin/backups': [{ mode: 'go-back' }] };

test.each(ROUTES.filter(({ takesId }) => takesId))(
  '$name refuses an id that comes again with other contents',
  async (route) => {
    const { sample, body, send, effects } = await prepare(route);
    expect((await send()).status).toBeLessThan(300);
    const after = await effects();

    const { id, ...contents } = body;
    const others = variantsOf(contents).filter(
      (other) => route.bodySchema.safeParse({ ...other, id }).success,
    );
    // A body with nothing but an id has its contents in the path.
    if (route.name in OTHER_CONTENTS) others.push(...OTHER_CONTENTS[route.name]);
    if (others.length === 0) others.push({ params: { id: sample.params.id + 1 } });
    const answers = [];
    for (const other of others) answers.push(await send(other));

    // Some name a product or a SKU that does not exist, and are refused for that.
    expect(answers.filter(({ status }) => ![400, 404, 409].includes(status))).toEqual([]);
    expect(answers).toContainEqual({
      status: 409,
      body: { code: 'not_allowed', message: expect.stringContaining('already saved') },
    });
    expect(await effects()).toEqual(after);
  },
);

const ORDER = '/api/admin/orders/:serial';

/** A colleague changes the order, and the request names the version from before that. */
const olderVersion =
  (inQuery = false, before?) =>
  async ({ t, sample }) => {
    await before?.(t);
    const path = `/api/admin/orders/${sample.params.serial}`;
    const { version } = await t.staff().get(path);
    await t.staff().call('PUT', `${path}/note`, { note: 'From a colleague' });
    return inQuery ? { query: `?version=${version}` } : { version };
  };

async function flagOrder(t) {
  const stored = JSON.parse((await t.blobs().get('orders/100001')).text);
  await t.overwrite(
    'orders/100001',
    JSON.stringify({ ...stored, data: { ...stored.data, flags: ['wrong_amount'] } }),
  );
}

/** A colleague sends the same route with `theirs`, and then the request says `mine` of what it saw. */
const afterColleague =
  (theirs, mine = {}) =>
  async ({ send }) => {
    expect((await send({ ...theirs, id: 'from-a-colleague' })).status).toBeLessThan(300);
    return mine;
  };

async function afterRevision({ t, sample }) {
  const path = `/api/admin/quotes/${sample.params?.serial ?? 1001}`;
  const { revision, terms, shipBy, expiresOn } = await t.staff().get(path);
  const offer = {
    revision,
    terms,
    shipBy,
    expiresOn,
    lines: [],
    note: 'Theirs',
    fromShelf: false,
    send: true,
  };
  expect((await t.staff().call('PUT', path, offer)).status).toBe(200);
  return {};
}

const BLACK_M = { color: 'Black', expected: { M: 2 } };

/** For each route that edits: lets a colleague save first, and gives the fields that make the sample stale. */
const STALE = {
  [`POST ${ORDER}/ship`]: olderVersion(),
  [`POST ${ORDER}/cancel`]: olderVersion(),
  [`POST ${ORDER}/refunds`]: olderVersion(),
  [`POST ${ORDER}/exchanges`]: olderVersion(),
  [`POST ${ORDER}/difference`]: olderVersion(),
  [`POST ${ORDER}/returns`]: olderVersion(),
  [`PATCH ${ORDER}/returns/:id`]: olderVersion(),
  [`POST ${ORDER}/ready`]: olderVersion(true),
  [`POST ${ORDER}/deliver`]: olderVersion(true),
  [`DELETE ${ORDER}/flags`]: olderVersion(true, flagOrder),
  [`PUT ${ORDER}/note`]: afterColleague({ note: 'Theirs' }, { was: '' }),
  [`PUT ${ORDER}/customer`]: afterColleague({ name: 'Theirs' }, { name: 'Mine', was: ZOE }),
  'PATCH /api/admin/products/:id/inventory': afterColleague({ inventory: { M: 9 } }),
  'POST /api/admin/products/:id/recounts': afterColleague({
    recounts: [{ ...BLACK_M, inventory: { M: 9 } }],
  }),
  'POST /api/admin/inventory/changes': afterColleague({ changes: [{ sku: 'PIN', expected: 10, count: 9 }] }),
  'PATCH /api/admin/products': ({ send, body }) =>
    afterColleague({ products: [{ ...body.products[0], fields: { hidden: true } }] })({ send }),
  'PUT /api/admin/products/:id': ({ send, body }) =>
    afterColleague({ product: { ...body.product, name: `${NEW_PRODUCT.name} II` } })({ send }),
  'PUT /api/admin/settings': afterColleague({ pages: { theirs: { title: 'Theirs' } } }),
  'PUT /api/admin/showcase': afterColleague(
    { hero: { value: { headline: 'Theirs' } } },
    { hero: { value: { headline: 'Mine' }, was: { headline: 'Before' } } },
  ),
  'PUT /api/admin/codes/:code': async ({ t, send }) => {
    const [was] = await t.staff().get('/api/admin/codes');
    return afterColleague({ ...TEN_OFF, minimum: 5000 }, { was })({ send });
  },
  'PATCH /api/admin/drops/:opensAt': afterColleague({ earlyMinutes: 5 }, { was: { earlyMinutes: 0 } }),
  'PATCH /api/admin/reviews/:id': afterColleague({ reply: 'Theirs' }, { reply: 'Mine', was: '' }),
  'PATCH /api/admin/customers/:id': afterColleague({ note: 'Theirs' }, { was: { tags: [], note: '' } }),
  'PATCH /api/admin/gift-cards/:id': afterColleague({ by: 100 }, { version: 1 }),
  'POST /api/admin/staff': afterColleague({ ...PAT, role: 'owner' }, { was: null }),
  'PUT /api/admin/quotes/:serial': afterRevision,
  'POST /api/admin/quotes/:serial/decline': afterRevision,
  'POST /api/admin/quotes/:serial/transfer': afterRevision,
  'POST /api/quotes/accept': afterRevision,
};

/** The routes that replace a value and still need no check of their own, each with the reason. */
const NEVER_STALE = {
  'PATCH /api/admin/codes/:code': 'On or off: if it is not as it was seen, it is as it is wanted',
  'PATCH /api/admin/messages/:id': 'Handled or not: the same',
  'PATCH /api/cart/:id': "A shopper's own",
  'PATCH /api/orders/:key': "A shopper's own",
  'PUT /api/bag/code': "A shopper's own",
  'PUT /api/account/profile': "A shopper's own",
  'PUT /api/account/address': "A shopper's own",
  'PUT /api/subscribe/:key': 'It only confirms',
  'POST /api/create-payment-intent': "Its quote's revision is checked as for accepting the quote",
  'POST /api/checkout/totals': "Its quote's revision is checked as for accepting the quote",
};

describe('a stale edit', () => {
  test('can be told by every route that replaces a value or changes an order', () => {
    const edits = ROUTES.filter(
      ({ name, saysWhatWasSeen }) => saysWhatWasSeen || /^(PUT|PATCH) /.test(name) || name.includes(ORDER),
    );
    expect(edits.map(({ name }) => name).sort()).toEqual(Object.keys({ ...STALE, ...NEVER_STALE }).sort());
  });

  test.each(ROUTES.filter(({ name }) => name in STALE))(
    'is refused by $name, and changes nothing',
    async (route) => {
      const prepared = await prepare(route);
      const stale = await STALE[route.name](prepared);
      const before = await prepared.effects();

      const { status, body } = await prepared.send(stale);
      // A stock sheet leaves out each stale row by itself, and saves the rest.
      const refusal = body.refused ? body.refused[0]?.reason : status === 409 && body.message;
      expect(refusal).toMatch(/Someone else has changed|is now \d|has been revised/);
      expect(await prepared.effects()).toEqual(before);
    },
  );
});
