import { useState, type ReactNode } from 'react';
import { admin } from '../../../../client/admin/admin-api.ts';
import { send } from '../../../../client/api.ts';
import { Stepper } from '../../../../components/controls/Stepper.tsx';
import { Check } from '../../../../components/forms/Check.tsx';
import { Field } from '../../../../components/forms/Field.tsx';
import { describeItem } from '../../../../domain/catalogue/product.ts';
import { formatMoney, parseDollars, toDecimal } from '../../../../domain/money.ts';
import type { NewOrder } from '../../../../domain/orders/new-order.schema.ts';
import { priceLines, subtotalOf } from '../../../../domain/pricing/pricing.ts';
import { defaultRate } from '../../../../domain/pricing/rates.ts';
import { CustomerFields, readCustomer } from '../../../address/CustomerFields.tsx';
import type { Submission } from '../../../use-form.ts';
import { useSave } from '../../data/use-save.ts';
import { ActionForm } from '../../parts/ActionForm.tsx';
import { MoneyField } from '../../parts/MoneyField.tsx';
import { useSettings } from '../../parts/admin-context.ts';
import { useTaxedTotal } from '../../parts/use-taxed-total.ts';
import type { Pickable } from './ProductPicker.tsx';

export type DraftLine = Pickable & { quantity: number };

/**
 * The number and serial of the new order. If `link` is set, staff made a pay link instead. A pay link is stored as
 * a quote, so the number and serial are then the quote's.
 */
export interface CreatedOrder {
  number: string;
  serial: number;
  link: string | null;
}

interface Props {
  lines: DraftLine[];
  onLines(lines: DraftLine[]): void;
  onCreated(created: CreatedOrder): void;
}

const PAYMENT_METHODS: [NewOrder['pay'], string][] = [
  ['in_person', 'In person'],
  ['link', 'By a link'],
  ['free', 'Free'],
];

export function OrderForm({ lines, onLines, onCreated }: Props): ReactNode {
  const {
    salesTax,
    shipping: { rates },
  } = useSettings();
  const rate = defaultRate(rates);
  const save = useSave();
  const [pay, setPay] = useState<NewOrder['pay']>('in_person');
  const [needsShipping, setNeedsShipping] = useState(false);
  /** The shipping charge as typed, or null while the field shows the shop's usual rate. */
  const [typedShipping, setShipping] = useState<string | null>(null);
  const isLink = pay === 'link';
  const shippingText = typedShipping ?? toDecimal(priceLines(lines, rate).shipping);
  const hasShipping = isLink || (needsShipping && pay === 'in_person');
  const shipping = hasShipping ? (parseDollars(shippingText) ?? 0) : 0;
  const taxed = useTaxedTotal(subtotalOf(lines) + shipping);
  const total = formatMoney(isLink ? subtotalOf(lines) + shipping : taxed.total);
  const actions = { in_person: `Mark ${total} Paid`, link: `Make a Link for ${total}`, free: 'Give It Free' };

  async function submit({ id, form, value }: Submission): Promise<void> {
    const json = {
      id,
      pay,
      shipping,
      lines: lines.map(({ sku, quantity, unitPrice }) => ({ sku, quantity, unitPrice })),
      note: value('note'),
      ...(value('taxExempt') && { taxExempt: true }),
      ...(pay === 'in_person' && { seenTotal: taxed.total }),
      ...(isLink && { buyer: { name: value('buyer.name'), email: value('buyer.email') || undefined } }),
      ...(!isLink && needsShipping && { customer: readCustomer(form) }),
    };
    onCreated(await save(send(() => admin.orders.$post({ json }))).catch(taxed.learnFrom));
  }

  return (
    <section className="panel">
      <ActionForm action={actions[pay]} deliberate submit={submit}>
        {({ field, errors }) => (
          <>
            {lines.map((line, index) => (
              <Line
                key={line.sku}
                line={line}
                onChange={(changed) =>
                  onLines(lines.with(index, changed).filter(({ quantity }) => quantity > 0))
                }
              />
            ))}
            <fieldset className="field">
              <legend>Payment</legend>
              <div className="row row--fill">
                {PAYMENT_METHODS.map(([method, label]) => (
                  <label className="choice choice--box" key={method}>
                    <input type="radio" name="pay" checked={pay === method} onChange={() => setPay(method)} />{' '}
                    {label}
                  </label>
                ))}
              </div>
            </fieldset>
            {isLink ? (
              <div className="fields">
                <Field {...field('buyer.name', 'For (optional)')} maxLength={100} autoComplete="off" />
                <Field {...field('buyer.email', 'E-mail it to (optional)')} type="email" autoComplete="off" />
              </div>
            ) : (
              <Check checked={needsShipping} onChange={setNeedsShipping}>
                It is to be shipped
              </Check>
            )}
            {!isLink && needsShipping && (
              <CustomerFields
                known={null}
                errors={Object.fromEntries(
                  Object.entries(errors).map(([name, fault]) => [name.replace('customer.', ''), fault]),
                )}
              />
            )}
            {hasShipping && (
              <MoneyField
                {...field('shipping', 'Shipping')}
                cents={null}
                defaultValue={undefined}
                value={shippingText}
                required
                onChange={({ target }) => setShipping(target.value)}
              />
            )}
            {salesTax && pay !== 'free' && (
              <label className="check">
                <input type="checkbox" name="taxExempt" /> No sales tax: we hold their certificate
              </label>
            )}
            <Field
              {...field('note', isLink ? 'Note to the buyer (optional)' : 'Note for staff (optional)')}
              maxLength={2000}
              autoComplete="off"
            />
          </>
        )}
      </ActionForm>
    </section>
  );
}

function Line({ line, onChange }: { line: DraftLine; onChange(line: DraftLine): void }): ReactNode {
  const { quantity, available } = line;
  const item = describeItem(line);
  return (
    <div className="draft-line">
      <p className="line__name">{item}</p>
      <Stepper
        labels={[`One fewer ${item}`, `One more ${item}`]}
        isAtMost={quantity >= available}
        onStep={(by) => onChange({ ...line, quantity: quantity + by })}
      >
        <output>{quantity}</output>
      </Stepper>
      <MoneyField
        label="Price of each"
        cents={line.unitPrice}
        required
        onChange={({ target }) => onChange({ ...line, unitPrice: parseDollars(target.value) ?? 0 })}
      />
    </div>
  );
}
