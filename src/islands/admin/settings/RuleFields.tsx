// The settings for returns, tax, wholesale, gift cards and limits.
import type { ReactNode } from 'react';
import { Check } from '../../../components/forms/Check.tsx';
import { Field } from '../../../components/forms/Field.tsx';
import type { SettingsFile } from '../../../domain/settings.schema.ts';
import { Dollars, Group, Paragraphs, Switch, useValue, Whole } from '../content/fields.tsx';
import { AddButton, RemoveButton } from '../content/Reorderable.tsx';
import { useCategories } from '../content/use-categories.ts';

export function ReturnFields(): ReactNode {
  return (
    <>
      <Group
        title="Terms"
        affects="The return policy, each product's page and new orders. An order keeps the terms under which it was bought."
      >
        <div className="fields">
          <Whole path="returns.days" label="Days to return" required />
          <Whole path="returns.restockingFeePercent" label="Restocking fee, %" required />
        </div>
      </Group>
      <Group title="Time to refund" affects="Business days from a parcel's arrival, as the policy promises.">
        <div className="fields">
          <Whole path="returns.refundDays.min" label="At least" required />
          <Whole path="returns.refundDays.max" label="At most" required />
        </div>
      </Group>
      <Group
        title="Address"
        affects="Given to a shopper once you approve their return. Mail to your list must carry it too."
      >
        <Paragraphs path="returns.address" label="Returns address" />
      </Group>
    </>
  );
}

export function TaxFields(): ReactNode {
  const { value: codes = {}, set } = useValue<Record<string, string>>('taxCodes');
  const categories = useCategories();
  const setCode = (category: string, code: string): void =>
    set(Object.fromEntries(Object.entries({ ...codes, [category]: code }).filter(([, each]) => each)));
  return (
    <>
      <Group
        title="Sales tax"
        affects="Stripe Tax works it out at checkout, where you have added a registration in Stripe. Set that up first, or nobody can pay. Stripe bills for each calculation."
      >
        <Switch path="salesTax" label="Charge sales tax" />
      </Group>
      <Group
        title="Tax codes"
        affects="Some states exempt clothing. A category without a code gets your Stripe account's default."
      >
        <div className="fields">
          {categories.map((category) => (
            <Field
              key={category}
              label={category}
              list="tax-codes"
              pattern="txcd_\d{8}"
              title="A Stripe tax code, such as txcd_30011000"
              placeholder="Default"
              value={Object.hasOwn(codes, category) ? codes[category] : ''}
              onChange={({ target }) => setCode(category, target.value.trim())}
            />
          ))}
        </div>
        <datalist id="tax-codes">
          <option value="txcd_30011000">Clothing and footwear</option>
          <option value="txcd_99999999">General goods</option>
        </datalist>
      </Group>
    </>
  );
}

type Wholesale = NonNullable<SettingsFile['bulk']>;

export function WholesaleFields(): ReactNode {
  const { value: bulk, set } = useValue<Wholesale>('bulk');
  const first = { minimum: 10, shipping: '15.00', tiers: [{ from: 10, percentOff: 25 }] };
  return (
    <>
      <Group
        title="Wholesale"
        affects="The Bulk Orders page and its links. Quotes that exist stay as they are."
      >
        <Check checked={Boolean(bulk)} onChange={(isOn) => set(isOn ? first : undefined)}>
          Take requests for quotes
        </Check>
        {bulk && (
          <div className="fields">
            <Whole path="bulk.minimum" label="Fewest items" required />
            <Dollars path="bulk.shipping" label="Shipping, $" required />
          </div>
        )}
      </Group>
      {bulk && (
        <Group title="Tiers" affects="The discount follows the number of items in the whole order.">
          {bulk.tiers.map((_, index) => (
            <div className="field-row" key={index} role="group" aria-label={`Tier ${index + 1}`}>
              <div className="fields">
                <Whole path={`bulk.tiers[${index}].from`} label="From, items" required />
                <Whole path={`bulk.tiers[${index}].percentOff`} label="Percent off" required />
                <Switch path={`bulk.tiers[${index}].freeShipping`} label="Free shipping" />
              </div>
              <RemoveButton
                name={`tier ${index + 1}`}
                onClick={() => set({ ...bulk, tiers: bulk.tiers.toSpliced(index, 1) })}
              />
            </div>
          ))}
          <AddButton
            onClick={() => {
              const { from = 5, percentOff = 20 } = bulk.tiers.at(-1) ?? {};
              set({ ...bulk, tiers: [...bulk.tiers, { from: from * 2, percentOff }] });
            }}
          >
            Add a Tier
          </AddButton>
        </Group>
      )}
    </>
  );
}

export function GiftCardFields(): ReactNode {
  const { value: cards, set } = useValue<NonNullable<SettingsFile['giftCards']>>('giftCards');
  return (
    <Group
      title="Gift cards"
      affects="The Gift Cards page and its links. Staff can issue cards, and shoppers can spend them, either way."
    >
      <Check
        checked={Boolean(cards)}
        onChange={(isOn) => set(isOn ? { amounts: ['25', '50', '100'] } : undefined)}
      >
        Sell gift cards
      </Check>
      {cards?.amounts.map((_, index, amounts) => (
        <div className="field-row" key={index}>
          <Dollars path={`giftCards.amounts[${index}]`} label={`Amount ${index + 1}, $`} required />
          {amounts.length > 1 && (
            <RemoveButton
              name={`amount ${index + 1}`}
              onClick={() => set({ amounts: amounts.toSpliced(index, 1) })}
            />
          )}
        </div>
      ))}
      {cards && <AddButton onClick={() => set({ amounts: [...cards.amounts, ''] })}>Add an Amount</AddButton>}
    </Group>
  );
}

export function LimitFields(): ReactNode {
  return (
    <>
      <Group
        title="Bags and checkouts"
        affects="They keep one shopper from holding your stock during a drop. A product can have a lower limit of its own."
      >
        <div className="fields">
          <Whole path="limits.unitsPerProduct" label="Units of one product" required />
          <Whole path="limits.linesPerBag" label="Lines in a bag" required />
          <Whole path="limits.holdsPerAddress" label="Checkouts at once from one network" required />
        </div>
      </Group>
      <Group title="Publishing" affects="Each one costs Netlify credits. Publish Now is never limited.">
        <Switch path="rebuilds.automatic" label="Publish a few minutes after the last save" usually />
        <Whole path="rebuilds.perMonth" label="At most, in a month" placeholder="10" />
      </Group>
      <Group title="Mail about a drop" affects="No more than your mail service allows.">
        <Whole path="mailsPerSecond" label="E-mails a second" placeholder="10" />
      </Group>
    </>
  );
}
