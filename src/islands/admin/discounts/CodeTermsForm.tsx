import { useRef, useState, type ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { asApiError, send } from '../../../client/api.ts';
import { toast } from '../../../client/toast.ts';
import { Field, SelectField } from '../../../components/forms/Field.tsx';
import { Finder } from '../../../components/forms/Finder.tsx';
import { search } from '../../../domain/catalogue/browsing/browse.ts';
import type { Discount } from '../../../domain/discounts/discount.stored.ts';
import { parseDollars } from '../../../domain/money.ts';
import { defaultRate } from '../../../domain/pricing/rates.ts';
import type { ProductInventory } from '../../../server/admin/stock/inventory.ts';
import type { Submission } from '../../use-form.ts';
import { useSave } from '../data/use-save.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { MoneyField } from '../parts/MoneyField.tsx';
import { useSettings } from '../parts/admin-context.ts';

interface Props {
  /** The discount code to edit. If this is absent, the form creates a code. */
  existing?: Discount;
  products: readonly ProductInventory[];
}

export function CodeTermsForm({ existing, products }: Props): ReactNode {
  const [kind, setKind] = useState<string>(existing?.gives.kind ?? 'percent');
  const { gives } = existing ?? {};
  const { rates } = useSettings().shipping;
  const save = useSave();
  /**
   * The terms that the fields were filled from, sent as `was` so that the server can detect a colleague's
   * change. A background refresh of `existing` must not update this. It is cleared after a conflict, when the
   * list shows the colleague's terms, so that saving again replaces them.
   */
  const startedFrom = useRef(existing);

  async function edit(latest: Discount, terms: Omit<Discount, 'active'>): Promise<void> {
    const { code } = latest;
    const json = { ...terms, code, was: startedFrom.current ?? latest };
    try {
      await save(send(() => admin.codes[':code'].$put({ param: { code }, json })));
    } catch (error) {
      if (asApiError(error).body.code === 'not_allowed') startedFrom.current = undefined;
      throw error;
    }
    startedFrom.current = { ...latest, ...terms, code };
    toast('Code saved');
  }

  async function submit(submission: Submission): Promise<void> {
    const terms = termsIn(submission, kind);
    if (existing) return edit(existing, terms);
    await save(send(() => admin.codes.$post({ json: terms })));
    if (!submission.hasChanged()) setKind('percent');
    submission.clear();
    toast('Code created');
  }

  return (
    <ActionForm action={existing ? 'Save Code' : 'Create Code'} submit={submit}>
      {({ field }) => (
        <>
          {!existing && (
            <Field {...field('code', 'Code')} required autoCapitalize="characters" autoComplete="off" />
          )}
          <SelectField
            label="Gives"
            defaultValue={gives?.kind}
            onChange={({ target }) => setKind(target.value)}
          >
            <option value="percent">A percentage off</option>
            <option value="amount">An amount off</option>
            <option value="shipping">Free shipping</option>
          </SelectField>
          {kind === 'percent' && (
            <Field
              {...field('gives.percent', 'Percent')}
              type="number"
              min={1}
              max={100}
              required
              defaultValue={gives?.kind === kind ? gives.percent : ''}
            />
          )}
          {kind === 'amount' && (
            <MoneyField
              {...field('gives.amount', 'Dollars')}
              cents={gives?.kind === kind ? gives.amount : null}
              required
            />
          )}
          {kind === 'shipping' && (
            <fieldset className="field">
              <legend>Free at these rates</legend>
              {rates
                .filter(({ price }) => price > 0)
                .map(({ id, name }) => (
                  <label className="check" key={id}>
                    <input
                      type="checkbox"
                      name="rates"
                      value={id}
                      defaultChecked={
                        gives?.kind === kind
                          ? (gives.rates?.includes(id) ?? true)
                          : id === defaultRate(rates).id
                      }
                    />{' '}
                    {name}
                  </label>
                ))}
            </fieldset>
          )}
          <MoneyField
            {...field('minimum', 'Minimum subtotal (optional)')}
            cents={existing?.minimum || null}
          />
          <Field
            {...field('uses', 'Number of uses (optional)')}
            type="number"
            min={1}
            defaultValue={existing?.uses ?? ''}
          />
          <Field
            {...field('startsAt', 'Starts (optional)')}
            type="datetime-local"
            defaultValue={existing?.startsAt ?? ''}
          />
          <Field
            {...field('endsAt', 'Ends (optional)')}
            type="datetime-local"
            defaultValue={existing?.endsAt ?? ''}
          />
          <label className="check">
            <input type="checkbox" name="oncePerCustomer" defaultChecked={existing?.oncePerCustomer} /> Once a
            customer
          </label>
          <Limits existing={existing} products={products} />
        </>
      )}
    </ActionForm>
  );
}

/**
 * Checkboxes that limit a code to some categories or products. A search only hides rows, so a ticked product
 * is still submitted.
 */
function Limits({ existing, products }: Props): ReactNode {
  const isLimited = Boolean(existing && existing.products.length + existing.categories.length > 0);
  const [hasOpened, setOpened] = useState(isLimited);
  const [text, setText] = useState('');
  const categories = [
    ...new Set([...products.map(({ category }) => category), ...(existing?.categories ?? [])]),
  ].sort();
  const found = new Set(search(products, text));
  const unlistedIds = existing?.products.filter((id) => !products.some((product) => product.id === id)) ?? [];
  return (
    <details className="disclosure" open={isLimited} onToggle={() => setOpened(true)}>
      <summary>Only for some products</summary>
      {hasOpened && (
        <div className="stack">
          <div>
            {categories.map((category) => (
              <label className="check" key={category}>
                <input
                  type="checkbox"
                  name="categories"
                  value={category}
                  defaultChecked={existing?.categories.includes(category)}
                />{' '}
                All {category}
              </label>
            ))}
          </div>
          <Finder label="Find a product" onText={setText} />
          <div className="tick-list">
            {products.length === 0 &&
              unlistedIds.map((id) => <input key={id} type="hidden" name="products" value={id} />)}
            {products.map((product) => (
              <label className="check" key={product.id} hidden={!found.has(product)}>
                <input
                  type="checkbox"
                  name="products"
                  value={product.id}
                  defaultChecked={existing?.products.includes(product.id)}
                />{' '}
                {product.name}
              </label>
            ))}
          </div>
        </div>
      )}
    </details>
  );
}

function termsIn({ form, value }: Submission, kind: string): Omit<Discount, 'active'> {
  const ticked = (name: string): string[] => new FormData(form).getAll(name).map(String);
  const kinds: Discount['gives'][] = [
    { kind: 'percent', percent: Number(value('gives.percent')) },
    { kind: 'amount', amount: parseDollars(value('gives.amount')) ?? 0 },
  ];
  return {
    code: value('code'),
    gives: kinds.find((each) => each.kind === kind) ?? {
      kind: 'shipping',
      ...(ticked('rates').length > 0 && { rates: ticked('rates') }),
    },
    minimum: parseDollars(value('minimum')) ?? 0,
    startsAt: value('startsAt') || null,
    endsAt: value('endsAt') || null,
    uses: Number(value('uses')) || null,
    oncePerCustomer: value('oncePerCustomer') !== '',
    products: ticked('products').map(Number),
    categories: ticked('categories'),
  };
}
