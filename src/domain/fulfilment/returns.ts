// A return is requested, then approved or declined, then received.
import { type Day, formatDay } from '../dates.ts';
import { type Attribution, withHistoryEntry } from '../history.ts';
import { sum } from '../money.ts';
import { describeReturnItem } from '../orders/item-words.ts';
import { isCancelledOrRefunded, withStatus } from '../orders/order-status.ts';
import type { LineUnits, Order, Return, ReturnItem } from '../orders/order.stored.ts';
import { requireSettled } from '../orders/order.ts';
import { lastReturnDay, receiptOf } from '../orders/receipt.ts';
import { unitsKept, unitsOfLine, unitsToShip, waitsForReturn } from '../orders/units.ts';
import type { OrderLine } from '../pricing/line.stored.ts';
import { unitCount } from '../pricing/pricing.ts';
import { invalid, notAllowed, Refusal } from '../refusal.ts';
import type { Settings } from '../settings.schema.ts';
import { swapUnits } from './exchange.ts';
import { type RefundRequest, requestRefund } from './refunds.ts';
import { giveUp, planRestock, releasedUnits } from './restock.ts';
import { queueMail } from '../orders/queued-mail.ts';
import type { OrderView } from '../orders/order-view.ts';

/**
 * The most returns that one order can have. There is a limit because each return that a shopper asks for
 * e-mails the shop.
 */
const MAX_RETURNS = 20;

export interface ReturnRequest {
  id: string;
  reason: string;
  /** The units to return. `to` is the size or colour that is wanted instead, or null for a refund. */
  items: (LineUnits & { to: OrderLine | null })[];
}

export function requestReturn(order: Order, { id, reason, items }: ReturnRequest, act: Attribution): Order {
  requireSettled(order);
  if (order.returns.length >= MAX_RETURNS) notAllowed('This order can take no more returns.');

  const returned = items.map(({ line, quantity, to }): ReturnItem => {
    const from = order.lines[line];
    if (!from || unitsOfLine(items, line) > unitsKept(order, line))
      notAllowed('That is more than has shipped of this item, and is not in a return or refunded already.');
    if (to?.sku === from.sku) notAllowed('That is the size and color that it already has.');
    return { line, quantity, from, to, movedTo: null, undone: false, sellable: null };
  });
  const requested: Return = {
    ...act,
    id,
    status: 'requested',
    tries: 0,
    reason,
    answer: '',
    items: returned,
  };
  const text = `Return requested: ${returned.map(describeReturnItem).join('; ')}`;
  const recorded = withHistoryEntry({ ...order, returns: [...order.returns, requested] }, act, text);
  const isByShopper = act.by === null;
  return isByShopper
    ? queueMail(queueStepMail(recorded, id), { kind: 'return_request', returnId: id })
    : recorded;
}

/**
 * Throws a refusal if a return is outside the shop's policy. Shoppers are held to the policy, but staff are
 * not.
 */
export function requireWithinPolicy(
  order: Order,
  { items }: ReturnRequest,
  settings: Settings,
  today: Day,
): void {
  const { lines, returnBy } = receiptOf(order, settings, today);
  if (!returnBy)
    notAllowed(`This order could be returned until ${formatDay(lastReturnDay(order, settings))}.`);
  for (const { line } of items) {
    if (lines[line]?.finalSale)
      notAllowed(`${lines[line].name} was final sale, and cannot be returned or exchanged.`);
    if (!lines[line]?.returnable)
      notAllowed(`This item cannot be returned from here. Please write to ${settings.contact.email}.`);
  }
}

/**
 * Approves a return. If it asks for replacements, its status goes no further than 'approving' here: the server must
 * then try to set the replacements aside in the stock, and call `endApproval`.
 */
export function approveReturn(order: Order, id: string, answer: string, act: Attribution): Order {
  const known = returnIn(order, id);
  if (known.status === 'declined') notAllowed('This return has been declined.');
  if (known.status !== 'requested') return order;
  requireSettled(order);
  const hasReplacements = known.items.some(({ to }) => to);
  if (hasReplacements && isCancelledOrRefunded(order))
    notAllowed(`A ${order.status.toLowerCase()} order has nothing to exchange.`);
  const approving = withReturn(order, {
    ...known,
    status: 'approving',
    by: act.by,
    tries: known.tries + 1,
    answer,
  });
  return hasReplacements ? approving : endApproval(approving, { id, tries: known.tries + 1 }, true, act.at);
}

/**
 * Finishes an approval, or puts the return back to 'requested' if its replacements could not be set aside.
 * `tries` identifies the attempt, so that the late result of an earlier attempt is ignored.
 */
export function endApproval(
  order: Order,
  { id, tries }: Pick<Return, 'id' | 'tries'>,
  isSetAside: boolean,
  now: number,
): Order {
  const known = returnIn(order, id);
  if (known.status !== 'approving' || known.tries !== tries) return order;
  if (!isSetAside) return withReturn(order, { ...known, status: 'requested', answer: '' });

  const { lines, items } = swapAll(order.lines, known.items, (item) => item.to && [item, item.to]);
  const approved = withReturn({ ...order, lines }, { ...known, status: 'approved', items });
  return queueStepMail(withHistoryEntry(approved, { at: now, by: known.by }, 'Return approved'), id);
}

/**
 * Declines a return, or calls off an approved return that never arrived. Replacements that have not shipped
 * go back into stock.
 */
export function declineReturn(order: Order, id: string, answer: string, act: Attribution): Order {
  const known = returnIn(order, id);
  if (known.status === 'declined') return order;
  if (known.status === 'received') notAllowed('This return has been received.');
  requireSettled(order);

  // If a later return has exchanged the same units, the replacement that is to ship belongs to that return.
  const later = order.returns.slice(order.returns.indexOf(known) + 1).flatMap(({ items }) => items);
  function setAsideFor({ movedTo: line, quantity }: ReturnItem): LineUnits | null {
    if (line === null || later.some(({ movedTo, undone }) => movedTo === line && !undone)) return null;
    return unitsToShip(order, line) >= quantity ? { line, quantity } : null;
  }
  const units = releasedUnits(
    order,
    known.items.flatMap((item) => setAsideFor(item) ?? []),
    true,
  );
  const planned = planRestock(order, {
    id: `${id}.declined`,
    by: act.by,
    why: `Exchange called off in ${order.number}`,
    units,
  });
  const marked = known.items.map((item) => ({ ...item, undone: setAsideFor(item) !== null }));
  const { lines, items } = swapAll(order.lines, marked, (item) => {
    const setAside = setAsideFor(item);
    return setAside && [setAside, item.from];
  });
  const declined = withReturn(
    { ...planned, lines },
    { ...known, status: 'declined', by: act.by, answer, items },
  );
  return queueStepMail(withHistoryEntry(withStatus(declined), act, 'Return declined'), id);
}

export interface Receiving {
  /** For each item of the return, how many units can be sold again. */
  sellable: number[];
  /** How to refund the return. If left out, no refund is made. */
  refund?: Pick<RefundRequest, 'withFee' | 'withShipping' | 'asCredit'> | undefined;
}

/**
 * Marks an approved return as received, queues the restock of its sellable units, and requests a refund if
 * asked to. `shipBy` is the deadline for shipping the return's replacements.
 */
export function receiveReturn(
  order: Order,
  id: string,
  { sellable, refund }: Receiving,
  { feePercent, shipBy }: { feePercent: number; shipBy: Day },
  act: Attribution,
): Order {
  const known = returnIn(order, id);
  if (known.status === 'received') notAllowed('This return has been received already. Look at the history.');
  if (known.status !== 'approved') notAllowed('Only an approved return can be received.');
  requireSettled(order);
  if (
    sellable.length !== known.items.length ||
    known.items.some(({ quantity }, index) => (sellable[index] ?? 0) > quantity)
  )
    throw invalid([['sellable', 'must say for each item how many of its units can be sold']]);

  const items = known.items.map((item, index) => ({ ...item, sellable: sellable[index] ?? 0 }));
  const units = items.map((item) => ({ ...item.from, quantity: item.sellable }));
  const planned = planRestock(order, {
    id: `${id}.received`,
    by: act.by,
    why: `Returned in ${order.number}`,
    units,
  });
  const due = waitsForReturn(order) && order.status !== 'Processing' ? shipBy : order.shipBy;
  const text = `Return received, ${sum(sellable)} of ${unitCount(known.items)} back in stock`;
  const received = withHistoryEntry(
    asReceived({ ...planned, shipBy: due }, { ...known, items }, act),
    act,
    text,
  );
  const mailed = queueStepMail(received, id);
  if (!refund) return mailed;
  const asked = { ...refund, id: refundIdOf(known), lines: unitsToRefund(known), restock: false };
  return requestRefund(mailed, asked, feePercent, act);
}

/**
 * The order with the return `known` marked as received, and the units to be refunded recorded as returned. Also
 * used to preview the refund of a return that has yet to arrive.
 */
export function asReceived<O extends OrderView>(order: O, known: Return, { at, by }: Attribution): O {
  return giveUp(withReturn(order, { ...known, status: 'received', by }), unitsToRefund(known), true, at);
}

export function unitsToRefund({ items }: Return): LineUnits[] {
  return items.filter(({ to }) => !to).map(({ line, quantity }) => ({ line, quantity }));
}

export function refundIdOf({ id }: Pick<Return, 'id'>): string {
  return `return.${id}`;
}

export function returnIn({ returns }: Order, id: string): Return {
  const known = returns.find((each) => each.id === id);
  if (!known) throw new Refusal('not_found', 'This order has no such return.');
  return known;
}

/** Queues the e-mail that tells the shopper of the step that the return is now at. */
function queueStepMail(order: Order, returnId: string): Order {
  return queueMail(order, { kind: 'return_step', returnId, status: returnIn(order, returnId).status });
}

function withReturn<O extends OrderView>(order: O, changed: Return): O {
  return { ...order, returns: order.returns.map((each) => (each.id === changed.id ? changed : each)) };
}

/**
 * Makes or undoes a return's exchanges in the order's lines. For each item, `swapOf` gives the units to change and the
 * variant that they become, or null to leave the item alone. The item's `movedTo` is set to the line that then has them.
 */
function swapAll(
  before: OrderLine[],
  unmoved: readonly ReturnItem[],
  swapOf: (item: ReturnItem) => [units: LineUnits, to: OrderLine] | null,
): { lines: OrderLine[]; items: ReturnItem[] } {
  let lines = before;
  const items = unmoved.map((item) => {
    const swap = swapOf(item);
    if (!swap) return item;
    const swapped = swapUnits(lines, ...swap);
    lines = swapped.lines;
    return { ...item, movedTo: swapped.movedTo };
  });
  return { lines, items };
}
