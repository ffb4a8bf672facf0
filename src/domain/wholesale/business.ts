import { formatDay } from '../dates.ts';
import type { Quote } from './quote.stored.ts';

export const BUSINESS_LABELS: Record<keyof Quote['business'], string> = {
  companyName: 'Company name',
  contactPerson: 'Contact person',
  email: 'Email',
  phone: 'Phone',
  industry: 'Industry',
  neededByDate: 'Needed by',
  shippingAddress: 'Shipping address',
  specialInstructions: 'Special instructions',
};

/** The business details that a buyer filled in, as [label, text] rows. */
export function businessRows(business: Quote['business']): [string, string][] {
  const shown = new Map(
    Object.entries({ ...business, neededByDate: business.neededByDate && formatDay(business.neededByDate) }),
  );
  return Object.entries(BUSINESS_LABELS)
    .map(([field, label]): [string, string] => [label, shown.get(field) ?? ''])
    .filter(([, text]) => text);
}
