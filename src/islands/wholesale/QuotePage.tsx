import './quote.css';
import '../checkout/checkout.css';
import { Printer } from 'lucide-react';
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { api, read, send } from '../../client/api.ts';
import { Loading } from '../../components/feedback/Loading.tsx';
import { Message } from '../../components/feedback/Message.tsx';
import { Notice } from '../../components/feedback/Notice.tsx';
import { Refused } from '../../components/feedback/Refused.tsx';
import { OrderSummary } from '../../components/orders/OrderSummary.tsx';
import { ShopContact } from '../../components/orders/ShopContact.tsx';
import { Sums } from '../../components/orders/Sums.tsx';
import type { CountryForm } from '../../domain/customers/address.ts';
import { formatDay } from '../../domain/dates.ts';
import { formatMoney } from '../../domain/money.ts';
import { unitCount } from '../../domain/pricing/pricing.ts';
import type { Settings } from '../../domain/settings.schema.ts';
import { businessRows } from '../../domain/wholesale/business.ts';
import { inQuoteOrder, PLUS_TAX, whyUnpayable, type BuyersQuote } from '../../domain/wholesale/quote.ts';
import { CountryForms } from '../address/AddressFields.tsx';
import { Await } from '../Await.tsx';
import { island } from '../Boundary.tsx';
import { PaymentForm } from '../checkout/PaymentForm.tsx';
import { useCheckout, type Opener } from '../checkout/use-checkout.ts';
import { useLoaded } from '../use-loaded.ts';

type Seller = Pick<Settings, 'name' | 'contact'>;

const keyInUrl = (): string => new URLSearchParams(location.search).get('key') ?? '';
const loadQuote = (): Promise<BuyersQuote> =>
  read(() => api.quotes[':key'].$get({ param: { key: encodeURIComponent(keyInUrl()) } }));

export const QuotePage = island(function QuotePage({
  seller,
  countryForms,
}: {
  seller: Seller;
  countryForms: CountryForm[];
}): ReactNode {
  const loaded = useLoaded(loadQuote);
  const [paying, setPaying] = useState(false);
  const [refusal, setRefusal] = useState('');
  const { reload } = loaded;

  const stopPaying = useCallback(
    (sentence: string): void => {
      setPaying(false);
      setRefusal(sentence);
      reload();
    },
    [reload],
  );

  if (loaded.error?.isRefusal) {
    return <Message as="h1" title="Quote not found" text="Please use the whole link from your e-mail." />;
  }
  return (
    <Await loaded={loaded} what="your quote">
      {(quote) => (
        <div className="stack stack--loose">
          <h1 className="headline">{quote.isRetail ? 'Your order' : `Quote ${quote.number}`}</h1>
          {paying ? (
            <CountryForms value={countryForms}>
              <QuoteCheckout quote={quote} onRefused={stopPaying} />
            </CountryForms>
          ) : (
            <>
              {!quote.isRetail && <Heading quote={quote} seller={seller} />}
              {refusal ? (
                <Refused>
                  {quote.state === 'sent' ? refusal : whyUnpayable(quote.state, quote.isRetail)}
                </Refused>
              ) : (
                <Notice>{quote.state !== 'sent' && whyUnpayable(quote.state, quote.isRetail)}</Notice>
              )}
              <Offer quote={quote} seller={seller} onAccept={() => setPaying(true)} />
            </>
          )}
        </div>
      )}
    </Await>
  );
});

/** The quote's seller, buyer, date and total. They come first so that they are on the first sheet when printed. */
function Heading({
  quote: { business, requestedOn, offer, state },
  seller,
}: {
  quote: BuyersQuote;
  seller: Seller;
}): ReactNode {
  const facts = [
    ['From', `${seller.name}, ${seller.contact.location}`],
    ['For', `${business.companyName}, ${business.contactPerson}`],
    ['Requested', formatDay(requestedOn)],
    ...(offer
      ? [
          ['Pieces', unitCount(offer.lines)],
          ['Discount', `${offer.discountPercent}%`],
          [state === 'paid' ? 'Paid' : 'Quoted at', formatMoney(offer.totals.total)],
        ]
      : []),
  ];
  return (
    <dl className="quote-facts">
      {facts.map(([label, fact]) => (
        <div key={label}>
          <dt className="label muted">{label}</dt>
          <dd>{fact}</dd>
        </div>
      ))}
    </dl>
  );
}

function Offer({
  quote,
  seller,
  onAccept,
}: {
  quote: BuyersQuote;
  seller: Seller;
  onAccept(): void;
}): ReactNode {
  const { offer, order, state, isRetail } = quote;
  const note = offer?.note ?? quote.reason;
  const dates: [string, string][] = offer
    ? [
        ...(isRetail ? [] : [['Ships by', formatDay(offer.shipBy)] satisfies [string, string]]),
        ['Valid through', formatDay(offer.expiresOn)],
      ]
    : [];
  return (
    <div className="checkout">
      {offer && (
        <section className="checkout__summary panel stack" aria-label="Items">
          <OrderSummary lines={inQuoteOrder(offer.lines)} totals={offer.totals} />
          {quote.addsTax && <p className="small muted">{PLUS_TAX}</p>}
        </section>
      )}
      <div className="stack stack--loose">
        {note && <p className="lead text">{note}</p>}
        <Sums rows={[...dates, ...(isRetail ? [] : businessRows(quote.business))]} />
        <div className="row screen-only">
          {state === 'sent' && (
            <button className="button" type="button" onClick={onAccept}>
              {isRetail ? 'Check Out' : 'Accept and Pay'}
            </button>
          )}
          {order && (
            <a className="button" href={order.path}>
              See order {order.number}
            </a>
          )}
          {offer && (
            <button className="button button--outline" type="button" onClick={() => print()}>
              <Printer /> Print
            </button>
          )}
        </div>
        <p className="small muted">
          {state === 'sent' ? 'For changes, or to pay by bank transfer,' : 'If you have a question,'} write to{' '}
          <ShopContact {...seller.contact} />.
        </p>
      </div>
    </div>
  );
}

function QuoteCheckout({
  quote: { revision, business },
  onRefused,
}: {
  quote: BuyersQuote;
  onRefused(sentence: string): void;
}): ReactNode {
  const open = useCallback<Opener>(
    async (onBusy) => {
      const quote = { key: keyInUrl(), revision };
      const view = await send(() => api.quotes.accept.$post({ json: quote }), onBusy);
      return {
        ...view,
        quote,
        known: { profile: { name: business.contactPerson, email: business.email }, address: null },
      };
    },
    [revision, business.contactPerson, business.email],
  );
  const state = useCheckout(open);
  const { checkout, error } = state;
  // `onRefused` closes the payment form, which loses what was typed. So once the form is showing, call
  // `onRefused` only for a 4xx, not for an outage.
  const blockingError = error && (error.isRefusal || !checkout) ? error.userMessage : '';
  useEffect(() => void (blockingError && onRefused(blockingError)), [blockingError, onRefused]);

  return checkout ? (
    <PaymentForm checkout={checkout} state={state} />
  ) : (
    <Loading label="Preparing your payment..." />
  );
}
