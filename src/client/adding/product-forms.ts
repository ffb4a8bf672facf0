// Handles the size, colour and add button of every product card and page, whether or not React has loaded. Such a form
// has a `data-add` attribute, which names the item that it was last drawn with.
import { describeOptions } from '../../domain/catalogue/product.ts';
import { $liveState, updateActions } from '../live.ts';
import { addToBag, resendPendingAdds, type ItemToAdd } from './add-to-bag.ts';

export function handleProductForms(): void {
  // A click counts too, because clicking the preselected option is the shopper's own choice but changes nothing.
  for (const type of ['click', 'input'])
    listen(
      type,
      (form, { target }) => target instanceof Element && target.matches('[name]') && pick(itemIn(form)),
    );
  listen('submit', (form, event) => {
    event.preventDefault();
    event.stopPropagation();
    press(itemIn(form));
  });

  resendPendingAdds();
  // Catch up with whatever the shopper did before this script arrived.
  for (const { form, fields } of window.earlyAdds ?? []) press(itemIn(form, fields));
  for (const form of document.querySelectorAll<HTMLFormElement>('form[data-add]')) {
    const item = itemIn(form);
    if (describeOptions(item) !== describeOptions(itemDrawnIn(form))) pick(item);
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

/** The item that the form's fields name. Its SKU is known only if the form has been drawn with that item. */
function itemIn(form: HTMLFormElement, fields = new FormData(form)): ItemToAdd {
  const drawn = itemDrawnIn(form);
  const item = { ...drawn, ...Object.fromEntries(fields) };
  return describeOptions(item) === describeOptions(drawn) ? item : { ...item, sku: undefined };
}

function pick({ productId, size, color }: ItemToAdd): void {
  updateActions(productId, () => ({ picked: { size, color }, isWaiting: false }));
}

/** Adds the item, unless it is on its way already. While the shopper waits for a unit, the button stops the wait. */
function press(item: ItemToAdd): void {
  const { adding, isWaiting } = $liveState.get().actions[item.productId] ?? {};
  if (adding?.includes(describeOptions(item))) return;
  // From now on, a change in stock must not switch the preselected size.
  pick(item);
  if (!isWaiting) void addToBag(item);
}
