import { Printer } from 'lucide-react';
import { type ReactNode, useCallback } from 'react';
import { read, send } from '../../../client/api.ts';
import { toast } from '../../../client/toast.ts';
import { TextField } from '../../../components/Field.tsx';
import { Notice } from '../../../components/Notice.tsx';
import { OrderSummary, Sums } from '../../../components/OrderSummary.tsx';
import { describeCard } from '../../../domain/account.ts';
import { dayOf, formatDay, formatMoment } from '../../../domain/dates.ts';
import { formatMoney } from '../../../domain/money.ts';
import { rowOf } from '../../../domain/order-list.ts';
import type { Order } from '../../../domain/order.schema.ts';
import { addressLines, FLAG_MEANINGS, isTransfer, refundedOf } from '../../../domain/order.ts';
import { Await } from '../../Await.tsx';
import { CustomerFields, customerIn } from '../../checkout/CustomerFields.tsx';
import { ActionForm } from '../ActionForm.tsx';
import { BackButton } from '../BackButton.tsx';
import { useSettings } from '../settings.ts';
import { type TabProps, useTabData } from '../use-tab-data.ts';
import { ExchangeForm } from './ExchangeForm.tsx';
import { orderApi, type OrderFormProps } from './order-form.ts';
import { OrderBadges } from './OrderBadges.tsx';
import { PackingSlip } from './PackingSlip.tsx';
import { RefundForm } from './RefundForm.tsx';
import { Shipping } from './Shipping.tsx';

export function OrderDetail({
  serial,
  active,
  onBack,
}: TabProps & { serial: number; onBack(): void }): ReactNode {
  const loaded = useTabData(
    useCallback(() => read(() => orderApi.$get({ param: { serial: String(serial) } })), [serial]),
    active,
  );
  const { timeZone } = useSettings();

  function done(order: Order, message: string): void {
    loaded.set(order);
    toast(message);
  }

  return (
    <div className="stack">
      <div className="row row--apart">
        <BackButton onClick={onBack}>All orders</BackButton>
        <button className="text-button" type="button" onClick={() => print()}>
          <Printer /> Print packing slip
        </button>
      </div>
      <Await loaded={loaded} what="the order">
        {(order) => {
          const props = { order, param: { serial: String(serial) }, done };
          return (
            <>
              <div className="row">
                <h2 className="title">{order.number}</h2>
                <OrderBadges row={rowOf(order, timeZone)} today={dayOf(Date.now(), timeZone)} />
              </div>
              <Warnings {...props} />
              <div className="order">
                <div className="stack stack--loose">
                  <Shipping {...props} />
                  {/* A form starts afresh once the order has changed. */}
                  <div key={order.version}>
                    <RefundForm {...props} />
                    <ExchangeForm {...props} />
                    <AddressForm {...props} />
                  </div>
                  <NoteForm {...props} />
                  <History order={order} />
                </div>
                <Contents order={order} />
              </div>
              {active && <PackingSlip order={order} />}
            </>
          );
        }}
      </Await>
    </div>
  );
}

function Warnings({ order: { flags, dispute, refunds }, param, done }: OrderFormProps): ReactNode {
  const { timeZone } = useSettings();
  const by = dispute?.dueBy ? ` by ${formatDay(dayOf(dispute.dueBy, timeZone))}` : '';
  return (
    <>
      <Notice tone="error">
        {dispute?.status === 'open' && `The cardholder disputes this payment. Answer in Stripe${by}.`}
      </Notice>
      <Notice tone="error">
        {dispute?.status === 'lost' && 'The dispute was lost, and the bank has taken the payment back.'}
      </Notice>
      <Notice>
        {refunds.some(({ status }) => status === 'requested') &&
          'A refund has not reached Stripe yet. It will be tried again.'}
      </Notice>
      <Notice tone="error">{flags.map((flag) => FLAG_MEANINGS[flag]).join(' ')}</Notice>
      {flags.some((flag) => flag !== 'no_address') && (
        <ActionForm
          action="Mark as Dealt With"
          quiet
          submit={async () => done(await send(orderApi.flags.$delete({ param })), 'Flag cleared')}
        />
      )}
    </>
  );
}

function AddressForm({ order, param, done }: OrderFormProps): ReactNode {
  return (
    <details className="disclosure">
      <summary>Correct the address</summary>
      <ActionForm
        action="Save Address"
        submit={async ({ form }) =>
          done(await send(orderApi.customer.$put({ param, json: customerIn(form) })), 'Address saved')
        }
      >
        {({ errors }) => (
          <CustomerFields
            known={{ profile: order.customer, address: order.customer?.address ?? null }}
            errors={errors}
          />
        )}
      </ActionForm>
    </details>
  );
}

function NoteForm({ order, param, done }: OrderFormProps): ReactNode {
  return (
    <ActionForm
      action="Save Note"
      quiet
      submit={async ({ value }) =>
        done(await send(orderApi.note.$put({ param, json: { note: value('note') } })), 'Note saved')
      }
    >
      {({ field }) => <TextField {...field('note', 'Note for staff')} rows={2} defaultValue={order.note} />}
    </ActionForm>
  );
}

function History({ order }: { order: Order }): ReactNode {
  const { timeZone } = useSettings();
  return (
    <section className="stack small">
      <h3 className="label">History</h3>
      <ol>
        {[{ at: order.placedAt, text: 'Paid' }, ...order.history].map(({ at, text }, index) => (
          <li key={index}>
            <span className="muted">{formatMoment(at, timeZone)}</span> · {text}
          </li>
        ))}
      </ol>
    </section>
  );
}

function Contents({ order }: { order: Order }): ReactNode {
  const { customer, payment, wholesale } = order;
  const paidBy = payment.card
    ? describeCard(payment.card)
    : isTransfer(payment.id)
      ? 'Bank transfer'
      : 'Paid';
  return (
    <section className="panel stack">
      {wholesale && (
        <p className="small">
          {wholesale.company} · {wholesale.quoteNumber} ·{' '}
          {wholesale.fromShelf ? 'from the shelf' : 'made to order'}
        </p>
      )}
      <OrderSummary lines={order.lines} totals={order.totals} />
      <Sums
        rows={[
          [paidBy, formatMoney(payment.amount)],
          ['Refunded', formatMoney(refundedOf(order))],
        ]}
      />
      {customer && (
        <address className="small">
          {addressLines(customer).map((line, index) => (
            <p key={index}>{line}</p>
          ))}
          <p>
            <a href={`mailto:${customer.email}`}>{customer.email}</a>
          </p>
        </address>
      )}
    </section>
  );
}
