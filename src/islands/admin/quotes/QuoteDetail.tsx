import { type ReactNode, useCallback } from 'react';
import { api, read, send } from '../../../client/api.ts';
import { toast } from '../../../client/toast.ts';
import { TextField } from '../../../components/Field.tsx';
import { Notice } from '../../../components/Notice.tsx';
import { OrderSummary, Sums } from '../../../components/OrderSummary.tsx';
import { businessRows } from '../../../domain/business.ts';
import { formatMoney } from '../../../domain/money.ts';
import type { Quote } from '../../../domain/quote.schema.ts';
import { quotePath, totalsOf } from '../../../domain/quote.ts';
import { Await } from '../../Await.tsx';
import { CustomerFields, customerIn } from '../../checkout/CustomerFields.tsx';
import { useLoaded } from '../../use-loaded.ts';
import { ActionForm } from '../ActionForm.tsx';
import { BackButton } from '../BackButton.tsx';
import { OfferForm } from './OfferForm.tsx';
import { QuoteBadge } from './QuoteBadge.tsx';

const quoteApi = api.admin.quotes[':serial'];

export function QuoteDetail({ serial, onBack }: { serial: number; onBack(): void }): ReactNode {
  const param = { serial: String(serial) };
  const loaded = useLoaded(
    useCallback(() => read(() => quoteApi.$get({ param: { serial: String(serial) } })), [serial]),
  );

  function done(quote: Quote, message: string): void {
    loaded.set(quote);
    toast(message);
  }

  return (
    <div className="stack">
      <BackButton onClick={onBack}>All quotes</BackButton>
      <Await loaded={loaded} what="the quote">
        {(quote) => {
          const { revision, business, order } = quote;
          return (
            <>
              <div className="row">
                <h2 className="title">{quote.number}</h2>
                <QuoteBadge quote={quote} />
              </div>
              <div className="order">
                {order ? (
                  <div className="stack">
                    <Notice tone="good">Paid. It is order {order.number} in the Orders tab.</Notice>
                    <OrderSummary lines={quote.lines} totals={totalsOf(quote)} />
                  </div>
                ) : (
                  <div className="stack stack--loose" key={revision}>
                    <OfferForm
                      quote={quote}
                      save={async (json) =>
                        done(
                          await send(quoteApi.$put({ param, json })),
                          json.send ? 'Quote sent' : 'Saved, but not sent',
                        )
                      }
                    />
                    <div>
                      <details className="disclosure">
                        <summary>Paid by bank transfer</summary>
                        <ActionForm
                          action={`Mark ${formatMoney(totalsOf(quote).total)} Paid`}
                          submit={async ({ form }) =>
                            done(
                              await send(
                                quoteApi.transfer.$post({ param, json: { ...customerIn(form), revision } }),
                              ),
                              'Order made',
                            )
                          }
                        >
                          {({ errors }) => (
                            <CustomerFields
                              known={{
                                profile: { name: business.contactPerson, email: business.email },
                                address: null,
                              }}
                              errors={errors}
                            />
                          )}
                        </ActionForm>
                      </details>
                      <details className="disclosure">
                        <summary>Decline</summary>
                        <ActionForm
                          action="Decline Quote"
                          quiet
                          submit={async ({ value }) =>
                            done(
                              await send(
                                quoteApi.decline.$post({ param, json: { revision, note: value('note') } }),
                              ),
                              'Quote declined',
                            )
                          }
                        >
                          {({ field }) => <TextField {...field('note', 'Reason, for the buyer')} rows={2} />}
                        </ActionForm>
                      </details>
                    </div>
                  </div>
                )}
                <section className="panel stack small">
                  <h3 className="label">The buyer</h3>
                  <Sums rows={businessRows(business)} />
                  <a className="link" href={quotePath(quote)} target="_blank">
                    The page that they see
                  </a>
                </section>
              </div>
            </>
          );
        }}
      </Await>
    </div>
  );
}
