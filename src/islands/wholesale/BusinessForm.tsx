import { type ReactNode, useEffect, useRef, useState } from 'react';
import { api, send } from '../../client/api.ts';
import { refreshLive } from '../../client/live.ts';
import { toast, toastError } from '../../client/toast.ts';
import { Notice } from '../../components/feedback/Notice.tsx';
import { Refused } from '../../components/feedback/Refused.tsx';
import { Field, SelectField, TextField } from '../../components/forms/Field.tsx';
import { Honeypot } from '../../components/forms/Honeypot.tsx';
import { ONE_SIZE } from '../../domain/catalogue/sizes.ts';
import type { OrderLine } from '../../domain/pricing/line.stored.ts';
import { unitCount } from '../../domain/pricing/pricing.ts';
import {
  type BulkRules,
  INDUSTRIES,
  listTerms,
  minimumMessage,
  priceBulk,
} from '../../domain/wholesale/bulk.ts';
import { BUSINESS_LABELS } from '../../domain/wholesale/business.ts';
import { type Submission, useForm } from '../use-form.ts';
import type { Draft } from './use-draft.ts';

type FieldName = keyof typeof BUSINESS_LABELS;

interface Props {
  lines: Pick<OrderLine, 'productId' | 'size' | 'color' | 'quantity' | 'unitPrice'>[];
  rules: BulkRules;
  draft: Draft;
}

export function BusinessForm({ lines, rules, draft }: Props): ReactNode {
  const element = useRef<HTMLFormElement>(null);
  const [number, setNumber] = useState('');
  const latestUnits = useRef(draft.units);
  useEffect(() => void (latestUnits.current = draft.units));
  const tooFew = unitCount(lines) < rules.minimum;

  useEffect(() => {
    for (const field of element.current?.querySelectorAll<HTMLInputElement>('.input') ?? []) {
      field.value ||= draft.restored?.get(field.name) ?? '';
    }
  }, [draft.restored]);

  async function request({ value, honeypot, id, hasChanged, clear }: Submission): Promise<void> {
    setNumber('');
    const typed = (name: FieldName): string => value(`businessInfo.${name}`).trim();
    const required = {
      companyName: typed('companyName'),
      contactPerson: typed('contactPerson'),
      email: typed('email'),
    };
    if (tooFew) return toastError('Minimum Order Required', minimumMessage(rules));
    if (Object.values(required).includes('')) {
      return toastError(
        'Business Information Required',
        'Please fill in company name, contact person, and email.',
      );
    }
    const businessInfo = {
      ...required,
      phone: typed('phone'),
      industry: typed('industry'),
      neededByDate: typed('neededByDate'),
      shippingAddress: typed('shippingAddress'),
      specialInstructions: typed('specialInstructions'),
    };
    const items = lines.map(({ productId, color, size, quantity }) => ({
      productId,
      color,
      quantities: { [size ?? ONE_SIZE]: quantity },
    }));
    const seenTotal = priceBulk(lines, listTerms(lines, rules)).total;
    const quote = await send(() =>
      api['bulk-quote'].$post({ json: { ...honeypot, id, businessInfo, items, seenTotal } }),
    );
    setNumber(quote.number);
    toast(
      'Quote Requested Successfully',
      `We'll contact you ${import.meta.env.WORDS.replyTime} with a detailed quote and next steps.`,
    );
    // Keep the form and the quantities if either changed while they were being sent: the buyer has begun to
    // fill in another quote request.
    if (hasChanged() || latestUnits.current !== draft.units) return;
    clear();
    draft.clear();
  }

  const { sending, failure, field, onSubmit } = useForm(request, (error) => {
    // The server may have refused because a price or product changed since the page loaded, so refetch the products.
    if (error.isRefusal) void refreshLive(lines.map(({ productId }) => productId));
    else toastError('Error', 'Failed to submit quote request. Please try again.');
  });
  const of = (name: FieldName): ReturnType<typeof field> =>
    field(`businessInfo.${name}`, BUSINESS_LABELS[name]);

  return (
    <form
      className="stack"
      id="business"
      ref={element}
      method="post"
      noValidate
      onSubmit={onSubmit}
      onChange={({ currentTarget }) => draft.saveForm(currentTarget)}
    >
      <h2 className="title">Business Details</h2>
      <p className="small muted">
        Company, contact and e-mail are all that we need. You pay nothing until you accept our quote.
      </p>
      <div className="fields">
        <Field {...of('companyName')} autoComplete="organization" required maxLength={100} />
        <Field {...of('contactPerson')} autoComplete="name" required maxLength={100} />
        <Field {...of('email')} type="email" autoComplete="email" required />
      </div>
      <div className="fields">
        <Field {...of('phone')} type="tel" autoComplete="tel" maxLength={40} />
        <SelectField {...of('industry')}>
          <option value="">Select</option>
          {INDUSTRIES.map((industry) => (
            <option key={industry} value={industry}>
              {industry.replace(/^./, (first) => first.toUpperCase())}
            </option>
          ))}
        </SelectField>
        <Field {...of('neededByDate')} type="date" />
      </div>
      <TextField {...of('shippingAddress')} rows={2} autoComplete="street-address" maxLength={2000} />
      <TextField {...of('specialInstructions')} rows={3} maxLength={2000} />
      <Honeypot />
      <Refused>{failure?.isRefusal && failure.userMessage}</Refused>
      <Notice tone="good">
        {number && `Your request is ${number}. Please mention that number if you write to us.`}
      </Notice>
      <button className="button" disabled={tooFew} aria-disabled={sending}>
        Request Quote
      </button>
    </form>
  );
}
