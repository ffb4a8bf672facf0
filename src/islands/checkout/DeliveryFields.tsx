import { use, type ReactNode } from 'react';
import { Field, TextField } from '../../components/forms/Field.tsx';
import { DUTIES_NOTE, HOME_COUNTRY, isAbroad, placeLines } from '../../domain/customers/address.ts';
import { addDays, formatDay } from '../../domain/dates.ts';
import { formatMoney } from '../../domain/money.ts';
import { MAX_NOTE_LENGTH } from '../../domain/pricing/delivery.ts';
import { isGiftCardsOnly } from '../../domain/pricing/gift-card-line.ts';
import { isGoods, preOrderDay } from '../../domain/pricing/line.ts';
import { countriesServed, describeWait } from '../../domain/pricing/rates.ts';
import { CountryField, CountryForms, PlaceFields } from '../address/AddressFields.tsx';
import { ProfileFields } from '../address/CustomerFields.tsx';
import type { FormState } from '../use-form.ts';
import { Subscribe } from './Subscribe.tsx';
import type { OpenCheckout } from './use-checkout.ts';
import type { DeliveryState } from './use-delivery.ts';

interface Props {
  checkout: OpenCheckout;
  delivery: DeliveryState;
  form: FormState;
}

export function DeliveryFields(props: Props): ReactNode {
  const { checkout, form } = props;
  if (!isGiftCardsOnly(checkout.items)) return <AddressAndRate {...props} />;
  return (
    <fieldset>
      <legend className="label">Your details</legend>
      <div className="stack">
        <ProfileFields known={checkout.known?.profile} errors={form.errors} />
        <Subscribe isOfBag={!checkout.quote} />
      </div>
    </fieldset>
  );
}

function AddressAndRate({ checkout, delivery, form: { errors, field } }: Props): ReactNode {
  const { country, rate } = delivery;
  const served = rate
    ? countriesServed(checkout.offers.flatMap((offer) => offer.rate ?? []))
    : [HOME_COUNTRY];
  const forms = use(CountryForms).filter(
    (form) => served.includes(form.country) || !checkout.items.some(isGoods),
  );
  const known = checkout.known?.address;
  const pickUp = rate?.pickUp;
  const { shipped = [], collected = [] } = Object.groupBy(delivery.offers, (offer) =>
    offer.rate?.pickUp ? 'collected' : 'shipped',
  );
  const isPhoneWanted = !pickUp && isAbroad({ country });
  const phone = (
    <Field
      {...field('phone', isPhoneWanted ? 'Phone, for the carrier' : 'Phone (optional)')}
      required={isPhoneWanted}
      type="tel"
      autoComplete="shipping tel"
      maxLength={40}
    />
  );
  return (
    <fieldset>
      <legend className="label">Delivery{forms.length === 1 && !pickUp && ` to ${forms[0]?.name}`}</legend>
      <div className="stack">
        {/* A pick-up needs no address, so it is offered before one is typed. */}
        {collected.length > 0 && (
          <div className="rates" role="radiogroup" aria-label="Ship or collect">
            {shipped.length > 0 && (
              <label className="check">
                <input type="radio" name="handover" checked={!pickUp} onChange={() => delivery.setRate('')} />
                <span>Ship to me</span>
              </label>
            )}
            <Rates name="handover" offers={collected} delivery={delivery} />
          </div>
        )}
        {pickUp && <p className="notice text">{[...placeLines(pickUp.address), pickUp.hours].join('\n')}</p>}
        <ProfileFields known={checkout.known?.profile} errors={errors} />
        {/* Hidden rather than removed, so that trying the pick-up option does not lose a typed address. */}
        <fieldset hidden={Boolean(pickUp)} disabled={Boolean(pickUp)}>
          <div className="stack">
            <CountryField forms={forms} country={country} onChange={delivery.setCountry} errors={errors} />
            <PlaceFields
              form={forms.find((form) => form.country === country)}
              known={known && forms.some((form) => form.country === known.country) ? known : null}
              errors={errors}
            />
            {isPhoneWanted && phone}
            {checkout.offers.length > 1 && (
              <div className="rates" role="radiogroup" aria-label="Shipping method">
                <Rates name="method" offers={shipped} delivery={delivery} />
              </div>
            )}
            {rate && (
              <p className="small">
                It should arrive by {formatDay(addDays(checkout.countsFrom, rate.days))}.
              </p>
            )}
            {isAbroad({ country }) && <p className="small muted">Prices are in US dollars. {DUTIES_NOTE}</p>}
          </div>
        </fieldset>
        {checkout.items.length > 1 && preOrderDay(checkout.items) && (
          <p className="small tone-amber">
            Everything ships together with the pre-order. To have the rest sooner, order it separately.
          </p>
        )}
        <details className="disclosure">
          <summary>Add a note{!isPhoneWanted && ' or a phone number'}</summary>
          <div className="stack">
            {!isPhoneWanted && phone}
            <TextField {...field('note', 'Note for us (optional)')} rows={2} maxLength={MAX_NOTE_LENGTH} />
          </div>
        </details>
        <Subscribe isOfBag={!checkout.quote} />
      </div>
    </fieldset>
  );
}

function Rates({
  name,
  offers,
  delivery: { rate: chosen, setRate },
}: Pick<Props, 'delivery'> & { name: string; offers: OpenCheckout['offers'] }): ReactNode {
  return offers.map(
    ({ rate, totals: { shipping } }) =>
      rate && (
        <label className="check" key={rate.id}>
          <input
            type="radio"
            name={name}
            checked={rate.id === chosen?.id}
            onChange={() => setRate(rate.id)}
          />
          <span>
            {rate.name}
            <span className="small muted">{describeWait(rate)}</span>
          </span>
          <span className="figure">{shipping > 0 ? formatMoney(shipping) : 'Free'}</span>
        </label>
      ),
  );
}
