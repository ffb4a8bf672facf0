import '../content/content.css';
import { useRef, useState, type ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { asApiError, refusal, send } from '../../../client/api.ts';
import { toast } from '../../../client/toast.ts';
import { Field, SelectField } from '../../../components/forms/Field.tsx';
import type { Discount } from '../../../domain/discounts/discount.stored.ts';
import { MAX_MINIMUM_QUANTITY } from '../../../domain/discounts/limits.ts';
import { parseDollars } from '../../../domain/money.ts';
import { defaultRate } from '../../../domain/pricing/rates.ts';
import type { Submission } from '../../use-form.ts';
import { useSave } from '../data/use-save.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { MoneyField } from '../parts/MoneyField.tsx';
import { useSettings } from '../parts/admin-context.ts';
import { CoverageFields, type Catalogue } from './CoverageFields.tsx';

interface Props {
  /** The code or automatic offer to edit. If this is absent, the form creates one. */
  existing?: Discount;
  catalogue: Catalogue;
}

export function CodeTermsForm({ existing, catalogue }: Props): ReactNode {
  const [kind, setKind] = useState<string>(existing?.gives.kind ?? 'percent');
  const [automatic, setAutomatic] = useState(existing?.automatic ?? false);
  const noun = automatic ? 'Offer' : 'Code';
  const { gives } = existing ?? {};
  const buyGet = gives?.kind === 'buyGet' ? gives : { buy: 2, get: 1, percent: 100 };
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
    toast(`${noun} saved`);
  }

  async function submit(submission: Submission): Promise<void> {
    const terms = termsIn(submission, kind, automatic);
    if (existing) return edit(existing, terms);
    await save(send(() => admin.codes.$post({ json: terms })));
    if (!submission.hasChanged()) {
      setKind('percent');
      setAutomatic(false);
    }
    submission.clear();
    toast(`${noun} created`);
  }

  return (
    <ActionForm action={`${existing ? 'Save' : 'Create'} ${noun}`} submit={submit}>
      {({ field }) => (
        <>
          <SelectField
            label="Applies"
            name="automatic"
            defaultValue={existing?.automatic ? 'yes' : ''}
            onChange={({ target }) => setAutomatic(target.value !== '')}
          >
            <option value="">When a shopper types its code</option>
            <option value="yes">By itself, as an offer to everyone</option>
          </SelectField>
          {!existing && (
            <Field
              {...field('code', automatic ? 'Name that shoppers see' : 'Code')}
              required
              autoCapitalize="characters"
              autoComplete="off"
            />
          )}
          <SelectField
            label="Gives"
            defaultValue={gives?.kind}
            onChange={({ target }) => setKind(target.value)}
          >
            <option value="percent">A percentage off</option>
            <option value="amount">An amount off</option>
            <option value="buyGet">Buy X, get Y</option>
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
          {kind === 'buyGet' && (
            <>
              <div className="field-row">
                <Field
                  {...field('gives.buy', 'Buy')}
                  type="number"
                  min={1}
                  max={99}
                  required
                  defaultValue={buyGet.buy}
                />
                <Field
                  {...field('gives.get', 'Get')}
                  type="number"
                  min={1}
                  max={99}
                  required
                  defaultValue={buyGet.get}
                />
                <Field
                  {...field('gives.percent', 'At % off')}
                  type="number"
                  min={1}
                  max={100}
                  required
                  defaultValue={buyGet.percent}
                />
              </div>
              <p className="small muted">
                It comes off the cheapest items, for each full set. 100% makes them free.
              </p>
            </>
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
          <CoverageFields existing={existing} field={field} {...catalogue} />
          {(kind !== 'buyGet' || Boolean(existing?.minimumQuantity)) && (
            <Field
              {...field('minimumQuantity', 'Minimum number of items (optional)')}
              type="number"
              min={1}
              max={MAX_MINIMUM_QUANTITY}
              defaultValue={existing?.minimumQuantity || ''}
            />
          )}
          <MoneyField
            {...field('minimum', 'Minimum subtotal (optional)')}
            cents={existing?.minimum || null}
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
          {automatic ? (
            <p className="small muted">
              A bag gets its best offer or its code, whichever saves more, and any free shipping. Only a code
              can be limited in its uses.
            </p>
          ) : (
            <>
              <Field
                {...field('uses', 'Number of uses (optional)')}
                type="number"
                min={1}
                defaultValue={existing?.uses ?? ''}
              />
              <label className="check">
                <input type="checkbox" name="oncePerCustomer" defaultChecked={existing?.oncePerCustomer} />{' '}
                Once a customer
              </label>
            </>
          )}
        </>
      )}
    </ActionForm>
  );
}

function termsIn({ form, value }: Submission, kind: string, automatic: boolean): Omit<Discount, 'active'> {
  const ticked = (name: string): string[] => new FormData(form).getAll(name).map(String);
  const rates = ticked('rates');
  if (kind === 'shipping' && rates.length === 0) throw refusal('Tick at least one rate to make free.');
  const percent = Number(value('gives.percent'));
  const kinds: Discount['gives'][] = [
    { kind: 'percent', percent },
    { kind: 'buyGet', buy: Number(value('gives.buy')), get: Number(value('gives.get')), percent },
    { kind: 'amount', amount: parseDollars(value('gives.amount')) ?? 0 },
  ];
  return {
    // An automatic offer's name is stored as its code, which cannot have spaces. Replace them with dashes instead
    // of refusing the name: shoppers never type it.
    code: automatic ? value('code').trim().replace(/\s+/g, '-') : value('code'),
    automatic,
    gives: kinds.find((each) => each.kind === kind) ?? { kind: 'shipping', rates },
    minimum: parseDollars(value('minimum')) ?? 0,
    minimumQuantity: Number(value('minimumQuantity')),
    startsAt: value('startsAt') || null,
    endsAt: value('endsAt') || null,
    uses: Number(value('uses')) || null,
    oncePerCustomer: value('oncePerCustomer') !== '',
    products: ticked('products').map(Number),
    categories: ticked('categories'),
    collections: ticked('collections'),
  };
}
