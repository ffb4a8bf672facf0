import type { ClientDirective } from 'astro';

declare global {
  interface Window {
    /**
     * The presses of add-to-bag buttons made before the page's main script loaded, each with its form's
     * fields at that moment. adding/product-forms.ts sends them when it starts.
     */
    earlyAdds?: { form: HTMLFormElement; fields: FormData }[];
  }
}

type Load = Parameters<ClientDirective>[0];

/**
 * Resolves once components/at-rest/rest-of-page.ts has downloaded the props and styles that the build left out of
 * the page's HTML. Undefined on a page from which nothing was left out.
 */
const pageIsWhole =
  document.documentElement.dataset.props && new Promise((resolve) => addEventListener('page-whole', resolve));

// `pointerdown` is left out on purpose: loading React then would delay the tap that follows.
// `pointercancel` fires when a finger starts to scroll.
const INTENTS = ['click', 'submit', 'pointercancel', 'focusin', 'input', 'wake'];

/**
 * For each island that `watch` has set up, a callback by which the `wake` directive passes it Astro's function for
 * loading the component, and says whether to hydrate at once.
 */
const watched = new Map<HTMLElement, (load: Load, isWanted: boolean) => void>();

// Astro calls the `wake` directive only after the first paint, and a shopper may act before then. So also start
// watching an island as soon as one of these events happens inside it.
for (const type of [...INTENTS, 'pointerover'])
  addEventListener(
    type,
    ({ target }) => {
      const island = target instanceof Element && target.closest<HTMLElement>('[ssr][client=wake]');
      if (island) watch(island);
    },
    { capture: true },
  );

/**
 * The `client:wake` Astro directive. It leaves an island as plain HTML, and loads React to hydrate it only
 * when a mouse or the focus reaches it, a finger taps or scrolls it, or it is sent a `wake` event.
 *
 * `client:wake="now"` hydrates at once. Any other value is a space-separated list of query parameters, and
 * the island hydrates at once if the URL has one of them.
 *
 * Button clicks and form submissions made while React loads are held back. Each is replayed once when the
 * island sends its `awake` event (see `useHydratedRef`).
 */
const wake: ClientDirective = (load, { value }, island) => {
  const params = new URLSearchParams(location.search);
  const hasListedParam = String(value)
    .split(' ')
    .some((name) => params.has(name));
  watch(island);
  watched.get(island)?.(load, value === 'now' || hasListedParam);
};

function watch(island: HTMLElement): void {
  if (watched.has(island)) return;
  let load: Load | undefined;
  let isWanted = false;
  let waking: Promise<void> | undefined;
  function start(): void {
    isWanted = true;
    waking ??= load?.().then(async (hydrate) => {
      await pageIsWhole;
      // Tell components/at-rest/keep-current.tsx to stop redrawing product elements, since React is about to take
      // them over. An island without product elements, such as the bag, does not need this.
      if (island.querySelector('[data-product]')) dispatchEvent(new Event('hydrating'));
      return hydrate();
    });
  }
  watched.set(island, (given, isWantedNow) => {
    load = given;
    if (isWanted || isWantedNow) start();
  });

  // Loading React keeps a slow phone busy, so first let the browser paint its own response to the tap.
  const startAfterPaint = (): void => void requestAnimationFrame(() => setTimeout(start));
  const heldBack = new Map<HTMLElement, Animation>();
  const untilHydrated = new AbortController();
  const options = { capture: true, signal: untilHydrated.signal };

  function holdBack(event: Event, target: HTMLElement | null): void {
    if (!target) return;
    event.preventDefault();
    event.stopPropagation();
    // Dim the control with an animation. A class or style attribute would cause a hydration mismatch.
    if (!heldBack.has(target)) heldBack.set(target, target.animate({ opacity: 0.6 }, { fill: 'forwards' }));
    island.dataset.waiting = '';
  }

  function takeHeldBack(): HTMLElement[] {
    const targets = [...heldBack.keys()];
    for (const dimming of heldBack.values()) dimming.cancel();
    heldBack.clear();
    delete island.dataset.waiting;
    return targets;
  }

  for (const intent of INTENTS) island.addEventListener(intent, startAfterPaint, options);
  island.addEventListener('pointerover', ({ pointerType }) => pointerType === 'mouse' && start(), options);
  // The cast is safe because events inside an island always come from elements.
  const targetOf = (event: Event): HTMLElement => event.target as HTMLElement;
  // A button with a `command` attribute, and an add-to-bag button, work without React, so they are not held
  // back.
  island.addEventListener(
    'click',
    (event) => holdBack(event, targetOf(event).closest('button:not([command], [data-add] *)')),
    options,
  );
  island.addEventListener(
    'submit',
    (event) => {
      const form = targetOf(event);
      if (!(form instanceof HTMLFormElement && form.dataset.add)) return holdBack(event, form);
      // Once loaded, the page's main script intercepts add-to-bag submissions before they reach this
      // listener. So it has not loaded yet: save the submission for it to send.
      event.preventDefault();
      (window.earlyAdds ??= []).push({ form, fields: new FormData(form) });
    },
    options,
  );

  function replay(): void {
    untilHydrated.abort();
    for (const target of takeHeldBack()) {
      if (target instanceof HTMLFormElement) target.requestSubmit();
      else target.click();
    }
  }
  // Replay in a later task, so that React has first rendered any state that the island read from the DOM on
  // mount.
  island.addEventListener('awake', () => setTimeout(replay), { once: true });

  island.addEventListener('astro:hydration-error', () => {
    waking = undefined;
    takeHeldBack();
  });
}

export default wake;
