import { formatMoney, type Cents } from '../money.ts';

export function describeStrayPayment({ id, amount }: { id: string; amount: Cents }): string {
  return `Stripe took ${formatMoney(amount)} (${id}) for a checkout that the shop has no record of. Find the buyer in Stripe, and refund them there or send their goods.`;
}
