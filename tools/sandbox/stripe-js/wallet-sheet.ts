// Stands in for the sheet of Apple Pay, Google Pay or Link. It is as strict as they are: it waits for the
// page's answer to each change, gives the full address only on approval, and charges only the amount that it
// shows.
import type { ChangeResolveDetails, LineItem, ShippingRate } from '@stripe/stripe-js';
import { elementFrom, type Setup } from './elements.ts';
import { ADDRESSES, CARDS, OWNER, redacted } from './test-wallet.ts';

/** How long a wallet waits for the page after a change or an approval. */
const TIME_LIMIT_MS = 30_000;

const SHEET = `
  <h2>Test wallet</h2>
  <p class="test-notice"><strong>Test mode.</strong> This stands in for Apple Pay, Google Pay and Link. No money moves.</p>
  <fieldset>
    <label>Ship to <select name="address"></select></label>
    <label>Shipping <select name="rate"></select></label>
    <label>Pay with <select name="card"></select></label>
    <dl></dl>
    <p role="alert"></p>
    <button type="button" name="approve">Approve</button>
  </fieldset>
  <button type="button" name="cancel">Cancel</button>`;

export type Emit = (event: string, details?: object) => void;

export interface Sheet {
  /** Closes the sheet as its payment is confirmed, and returns the chosen card's number. */
  takeCard(): string;
}

export function openSheet(
  setup: Setup,
  opening: ChangeResolveDetails,
  emit: Emit,
  onClose: () => void,
): Sheet {
  // Like Stripe's own overlays, the sheet is an ordinary element and not a modal <dialog>. So if the page leaves a
  // modal dialog open, the sheet is inert, as the real one would be.
  const sheet = elementFrom('form', {
    className: 'test-sheet',
    innerHTML: SHEET,
    role: 'dialog',
    ariaLabel: 'Test wallet',
  });
  const { address, rate, card, approve, cancel } = sheet.elements as unknown as Record<
    'address' | 'rate' | 'card',
    HTMLSelectElement
  > &
    Record<'approve' | 'cancel', HTMLButtonElement>;
  const part = (selector: string): Element => sheet.querySelector(selector) ?? sheet;
  let rates: ShippingRate[] = [];
  let lineItems: LineItem[] = [];
  let shownAmount = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function show(details: ChangeResolveDetails): void {
    lineItems = details.lineItems ?? lineItems;
    if (lineItems.reduce((total, { amount }) => total + amount, 0) > setup.amount)
      throw new Error(`The amount ${setup.amount} is less than the total of the line items`);
    if (details.shippingRates) {
      rates = details.shippingRates;
      rate.replaceChildren(
        ...rates.map(({ displayName, amount }) => new Option(`${displayName}, ${dollars(amount)}`)),
      );
    }
    if (rates.length === 0 || rates.length > 9) throw new Error('A sheet needs from 1 to 9 shipping rates');
    shownAmount = setup.amount;
    part('dl').replaceChildren(
      ...[...lineItems, { name: 'Total', amount: shownAmount }].flatMap(({ name, amount }) => [
        elementFrom('dt', { textContent: name }),
        elementFrom('dd', { textContent: dollars(amount) }),
      ]),
    );
  }

  function waitForPage(): void {
    part('fieldset').toggleAttribute('disabled', true);
    part('[role=alert]').textContent = '';
    timer = setTimeout(dismiss, TIME_LIMIT_MS);
  }

  function resume(message: string, canApprove: boolean): void {
    clearTimeout(timer);
    part('fieldset').toggleAttribute('disabled', false);
    part('[role=alert]').textContent = message;
    approve.disabled = !canApprove;
  }

  function askAbout(event: string, details: object, refusal: string): void {
    waitForPage();
    emit(event, {
      ...details,
      resolve(answer: ChangeResolveDetails = {}) {
        show(answer);
        resume('', true);
      },
      reject: () => resume(refusal, false),
    });
  }

  function close(): void {
    clearTimeout(timer);
    sheet.remove();
    onClose();
  }

  function dismiss(): void {
    close();
    emit('cancel');
  }

  function askAboutAddress(): void {
    const [partial] = ADDRESSES.slice(address.selectedIndex).map(redacted);
    askAbout(
      'shippingaddresschange',
      { name: '', address: partial },
      'The shop cannot ship to this address.',
    );
  }

  address.append(...ADDRESSES.map(({ city, state, country }) => new Option(`${city}, ${state}, ${country}`)));
  card.append(...Object.entries(CARDS).map(([name, number]) => new Option(name, number)));
  address.onchange = askAboutAddress;
  rate.onchange = () =>
    askAbout(
      'shippingratechange',
      { shippingRate: rates[rate.selectedIndex] },
      'This shipping is not available.',
    );
  cancel.onclick = dismiss;
  approve.onclick = () => {
    waitForPage();
    emit('confirm', {
      expressPaymentType: 'apple_pay',
      billingDetails: { ...OWNER, address: ADDRESSES[0] },
      shippingAddress: { name: OWNER.name, address: ADDRESSES[address.selectedIndex] },
      shippingRate: rates[rate.selectedIndex],
      paymentFailed: ({ message = 'Payment not completed.' } = {}) => resume(message, true),
    });
  };

  show(opening);
  document.body.append(sheet);
  askAboutAddress();

  return {
    takeCard() {
      close();
      if (setup.amount !== shownAmount)
        throw new Error(`The shopper approved ${shownAmount}, but the amount is now ${setup.amount}`);
      return card.value;
    },
  };
}

function dollars(cents: number): string {
  return (cents / 100).toLocaleString('en-US', { style: 'currency', currency: 'USD' });
}
