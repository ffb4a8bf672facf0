import './customers.css';
import type { ReactNode } from 'react';
import { ShowMore } from '../../../components/controls/ShowMore.tsx';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { dayOf, formatShortDay, formatMoment } from '../../../domain/dates.ts';
import { formatMoney, sum } from '../../../domain/money.ts';
import { describeGiftCard } from '../../../domain/pricing/amount-due.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import { countOf, mailto } from '../../../domain/words.ts';
import type { CustomerOrder, CustomerPage } from '../../../server/admin/customers.ts';
import { usePaging } from '../../use-paging.ts';
import { AwaitQuery } from '../data/AwaitQuery.tsx';
import { queries } from '../data/queries.ts';
import { useScreenQuery } from '../data/use-screen-query.ts';
import { BackLink } from '../navigation/BackLink.tsx';
import { useAdmin, useSettings } from '../parts/admin-context.ts';
import { Figures } from '../parts/Figures.tsx';
import { CustomerData, TagsAndNote } from './CustomerForms.tsx';

const CONSENTS: Record<CustomerPage['consent']['state'], string> = {
  subscribed: 'On the mailing list',
  unconfirmed: 'Asked to join the mailing list, and has not confirmed',
  unsubscribed: 'Has left the mailing list',
  none: 'Not on the mailing list',
};

export default function CustomerScreen({ id }: { id: string }): ReactNode {
  const query = useScreenQuery(queries.customer(id));
  return (
    <>
      <div>
        <BackLink to={adminPaths.customers}>All customers</BackLink>
      </div>
      <AwaitQuery query={query} what="the customer">
        {(customer) => <Customer customer={customer} />}
      </AwaitQuery>
    </>
  );
}

function Customer({ customer }: { customer: CustomerPage }): ReactNode {
  const { name, email, address, consent, orders, spent, lastOrderOn, history } = customer;
  const { timeZone } = useSettings();
  const returns = sum(history.map((order) => order.returns?.length ?? 0));
  return (
    <>
      <h1 className="title text">{name || email}</h1>
      <Notice>
        {customer.isBeingErased && 'This customer is being erased. That can take a few minutes.'}
      </Notice>
      <div className="with-aside">
        <div className="stack stack--loose">
          <Figures
            figures={[
              { label: 'Spent', figure: formatMoney(spent), detail: 'after refunds' },
              {
                label: 'Orders',
                figure: orders,
                detail: lastOrderOn ? `last on ${formatShortDay(lastOrderOn)}` : 'none yet',
              },
              { label: 'Returns', figure: returns, detail: 'asked for here' },
            ]}
          />
          <Orders history={history} />
          <Messages customer={customer} />
        </div>
        <div className="stack stack--loose">
          <section className="panel stack text">
            <h2 className="label">Contact</h2>
            <p>
              <a className="link" href={mailto(email)}>
                {email}
              </a>
            </p>
            {address.length > 0 && <address className="small muted">{address.join('\n')}</address>}
            <p className="small">
              {CONSENTS[consent.state]}
              {consent.since && `, since ${formatShortDay(dayOf(consent.since, timeZone))}`}
            </p>
          </section>
          <GiftCards customer={customer} />
          <TagsAndNote customer={customer} />
          <CustomerData customer={customer} />
        </div>
      </div>
    </>
  );
}

function Orders({ history }: { history: CustomerOrder[] }): ReactNode {
  const { shown, showMore } = usePaging(history, 20, '');
  if (history.length === 0) return null;
  return (
    <section className="stack">
      <h2 className="label">Orders and returns</h2>
      <ul>
        {shown.map(({ serial, number, day, status, items, total, returns = [] }) => (
          <li key={serial ?? number}>
            <a
              className="customer-order"
              href={serial ? adminPaths.order(serial) : adminPaths.importedOrder(number)}
            >
              <span>
                <strong className="figure">{number}</strong>{' '}
                <span className="small muted">
                  {formatShortDay(day)} · {status ?? 'From Shopify'}
                </span>
              </span>
              <span className="figure">{formatMoney(total)}</span>
              <p className="small muted text">{items}</p>
              {returns.map((each, index) => (
                <p className="small tone-amber" key={index}>
                  Return {each.status}: {each.items}
                </p>
              ))}
            </a>
          </li>
        ))}
      </ul>
      <ShowMore onClick={showMore} />
    </section>
  );
}

function Messages({ customer: { messages, messageCount } }: { customer: CustomerPage }): ReactNode {
  const { timeZone } = useSettings();
  if (messages.length === 0) return null;
  return (
    <section className="stack">
      <h2 className="label">Messages</h2>
      <ul className="entries">
        {messages.map(({ id, subject, message, receivedAt }) => (
          <li className="text" key={id}>
            <h3 className="line__name">{subject}</h3>
            <p className="small muted">{formatMoment(receivedAt, timeZone)}</p>
            <p>{message}</p>
          </li>
        ))}
      </ul>
      {messageCount > messages.length && (
        <p className="small muted">
          The export of their data has {countOf(messageCount - messages.length, 'earlier message')} too.
        </p>
      )}
    </section>
  );
}

function GiftCards({ customer: { giftCards } }: { customer: CustomerPage }): ReactNode {
  const isOwner = useAdmin().actor.role === 'owner';
  if (giftCards.length === 0) return null;
  return (
    <section className="stack">
      <h2 className="label">Gift cards</h2>
      <ul>
        {giftCards.map((card) => (
          <li key={card.id}>
            <a className="customer-order" href={isOwner ? adminPaths.giftCard(card.id) : undefined}>
              <span>
                {describeGiftCard(card)} {card.disabled && <span className="badge muted">Disabled</span>}
              </span>
              <span className="figure">{formatMoney(card.balance)}</span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
