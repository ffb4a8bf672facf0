// Handles the size and colour fields and the add button of every product card and product page, whether or
// not React has loaded. Each of these forms has a `data-add` attribute, which holds as JSON the item
// (product, size and colour) that was selected when the form was last rendered.
import { describeOptions } from '../../domain/catalogue/product.ts';
import { $liveState, updateActions } from '../live.ts';
import type { ItemToAdd } from '../unanswered-adds.ts';
import { addToBag, resendPendingAdds } from './add-to-bag.ts';

export function handleProductForms(): void {
  // Listen for `click` as well as `input`. Clicking the preselected option fires no `input` event, but must
  // still be recorded as the shopper's own choice.
  for (const type of ['click', 'input'])
    listen(
      type,
      (form, { target }) => target instanceof Element && target.matches('[name]') && pick(itemIn(form)),
    );
  listen('submit', (form, event) => {
    event.preventDefault();
    event.stopPropagation();
    // Flash the button to acknowledge the press at once. Its label cannot change to "Adding..." until
    // components/at-rest/rest-of-page.ts has downloaded the product data needed to redraw it.
    form.querySelector('.button')?.animate({ opacity: [0.6, 1] }, 500);
    press(itemIn(form));
  });

  resendPendingAdds();
  // Catch up with whatever the shopper did before this script arrived.
  const forms = [...document.querySelectorAll<HTMLFormElement>('form[data-add]')];
  const selected = forms.map((form) => ({ form, item: itemIn(form) }));
  for (const { form, fields } of window.earlyAdds ?? []) press(itemIn(form, fields));
  for (const { form, item } of selected) {
    const wasUsed = window.earlyAdds?.some((add) => add.form === form);
    if (wasUsed || describeOptions(item) !== describeOptions(itemDrawnIn(form))) pick(item);
  }
}

function listen(type: string, handle: (form: HTMLFormElement, event: Event) => void): void {
  addEventListener(
    type,
    (event) => {
      const form = event.target instanceof Element && event.target.closest<HTMLFormElement>('form[data-add]');
      if (form) handle(form, event);
    },
    { capture: true },
  );
}

function itemDrawnIn(form: HTMLFormElement): ItemToAdd {
  return JSON.parse(form.dataset.add ?? '');
}

/** The item that is selected in the form's fields. Its SKU is known only if it is the item in `data-add`. */
function itemIn(form: HTMLFormElement, fields = new FormData(form)): ItemToAdd {
  const drawn = itemDrawnIn(form);
  const item = { ...drawn, ...Object.fromEntries(fields) };
  return describeOptions(item) === describeOptions(drawn) ? item : { ...item, sku: undefined };
}

function pick({ productId, size, color }: ItemToAdd): void {
  updateActions(productId, () => ({ picked: { size, color }, isWaiting: false }));
}

/**
 * Handles a press of the add button: adds the item, unless a request for it is already in flight. If the
 * shopper is waiting for other shoppers' checkouts to release the item, the press ends the wait instead.
 */
function press(item: ItemToAdd): void {
  const { adding, isWaiting } = $liveState.get().actions[item.productId] ?? {};
  if (adding?.includes(describeOptions(item))) return;
  // Record the selection as the shopper's own, so that a later change in stock does not switch the size.
  pick(item);
  if (!isWaiting) void addToBag(item);
}
