import { formatMoment, toTimestamp } from '../../../domain/dates.ts';
import { describeDiscount, describeRates } from '../../../domain/discounts/discount-words.ts';
import type { Discount } from '../../../domain/discounts/discount.stored.ts';
import { formatMoney } from '../../../domain/money.ts';
import type { Settings } from '../../../domain/settings.schema.ts';

/** A discount's terms on one line, for staff. `covered` names what it is limited to. */
export function describeTerms(
  discount: Discount,
  { timeZone, shipping }: Pick<Settings, 'timeZone' | 'shipping'>,
  covered: readonly string[] = [],
): string {
  const { gives, minimum, endsAt, oncePerCustomer } = discount;
  const terms = [
    describeDiscount(discount),
    describeRates(gives, shipping.rates),
    covered.length > 0 && `for ${covered.join(', ')}`,
    minimum > 0 && `from ${formatMoney(minimum)}`,
    oncePerCustomer && 'once a customer',
    endsAt && `until ${formatMoment(toTimestamp(endsAt, timeZone), timeZone)}`,
  ];
  return terms.filter(Boolean).join(' · ');
}
