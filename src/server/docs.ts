// Everything that the shop stores, and where. No key is also the folder of another.
import { z } from 'zod';
import { bagSchema } from '../domain/bag.schema.ts';
import { checkoutSchema } from '../domain/checkout.schema.ts';
import { orderSchema } from '../domain/order.schema.ts';
import { stockSchema } from '../domain/stock.schema.ts';
import { mailSchema } from './mail/mail.schema.ts';
import type { Doc } from './platform/store.ts';

interface Folder<T> {
  (id: string | number): Doc<T>;
  prefix: string;
}

function folder<T>(name: string, schema: z.ZodType<T>): Folder<T> {
  const doc = (id: string | number): Doc<T> => ({ key: `${name}/${id}`, schema });
  return Object.assign(doc, { prefix: `${name}/` });
}

/** A document that says all it has to say by existing. */
const marker = z.literal(true);

export const docs = {
  stock: { key: 'stock', schema: stockSchema },
  /** By browser id. */
  bag: folder('bags', bagSchema),
  /** By browser id: what that browser has ordered. */
  account: folder('accounts', z.object({ orderSerials: z.array(z.int()) })),
  checkout: folder('checkouts', checkoutSchema),
  /** By serial. */
  order: folder('orders', orderSchema),
  mail: folder('mail', mailSchema),
  /** By mail id: the mail that is still to be sent. */
  outbox: folder('outbox', marker),
};
