import { z } from 'zod';

const cents = z.int().nonnegative();

/** Who a bought gift card is e-mailed to, and with what message. If `to` is empty, it goes to the buyer. */
export const storedGift = z.strictObject({ to: z.string(), message: z.string() });

/** What one gift card pays of an order. `last4` is the end of the card's code. */
const storedGiftCardPayment = z.strictObject({ id: z.string(), last4: z.string(), amount: cents });

/** An order line: a copy of the product's details when it was sold, unaffected by later catalogue changes. */
export const storedLine = z.strictObject({
  productId: z.int(),
  sku: z.string(),
  name: z.string(),
  size: z.string().nullable(),
  color: z.string().nullable(),
  picture: z.string().nullable(),
  finalSale: z.boolean(),
  /** For a pre-order, the shipping day that was promised. */
  shipsOn: z.string().optional(),
  quantity: z.int().positive(),
  unitPrice: cents,
  /**
   * Set after an exchange. `listed` is how much more one unit costs than the unit first bought (negative if
   * less), and `settled` is how much of `listed` has been charged or refunded to the customer.
   */
  difference: z.strictObject({ listed: z.int(), settled: z.int() }).optional(),
  /** Set if the line is a gift card. */
  gift: storedGift.optional(),
});

export const storedTotals = z.strictObject({
  subtotal: cents,
  discount: cents,
  shipping: cents,
  tax: cents,
  /** The part of `tax` that is charged on shipping, in the states that tax shipping. */
  shippingTax: cents.optional(),
  total: cents,
  /**
   * The discount and the tax on goods, itemised for when they are not spread evenly over the lines. A part is
   * identified by product and unit price, because an exchange may split a line but changes neither.
   */
  parts: z
    .array(z.strictObject({ productId: z.int(), unitPrice: cents, discount: cents, tax: cents }))
    .optional(),
  /** The gift cards that pay part or all of `total`. */
  giftCards: z.array(storedGiftCardPayment).optional(),
});

export type Gift = z.infer<typeof storedGift>;
export type GiftCardPayment = z.infer<typeof storedGiftCardPayment>;
export type OrderLine = z.infer<typeof storedLine>;
export type Totals = z.infer<typeof storedTotals>;
