import type { ClientDirective } from 'astro';

/**
 * `client:wake` leaves an island as plain HTML until a mouse or the focus reaches it, a finger taps or scrolls it, or
 * it is sent a `wake` event. With "now" it wakes at once, and with any other words if one is a parameter in the address. What was pressed in the
 * meantime is pressed again, once, when the island says that it is awake (see useAwake).
 */
const wake: ClientDirective = (load, { value }, island) => {
  let waking: Promise<void> | undefined;
  // From here on, no new scene is painted over what the shopper may have touched.
  const announce = (): void => void (document.documentElement.dataset.waking = '');
  const start = (): void => {
    announce();
    waking ??= load().then((hydrate) => {
      dispatchEvent(new Event('hydrating'));
      return hydrate();
    });
  };
  // Loading React keeps a slow phone busy, so what the browser can show of a tap by itself is painted first.
  const startAfterPaint = (): void => {
    announce();
    requestAnimationFrame(() => setTimeout(start));
  };
  const missed = new Map<HTMLElement, Animation>();
  const asleep = new AbortController();
  const options = { capture: true, signal: asleep.signal };

  function keepForLater(event: Event, target: HTMLElement | null): void {
    if (!target) return;
    event.preventDefault();
    event.stopPropagation();
    // Dimmed without an attribute, which React would take for a difference from the built HTML.
    if (!missed.has(target)) missed.set(target, target.animate({ opacity: 0.6 }, { fill: 'forwards' }));
    island.dataset.waiting = '';
  }

  function takeMissed(): HTMLElement[] {
    const targets = [...missed.keys()];
    for (const dimming of missed.values()) dimming.cancel();
    missed.clear();
    delete island.dataset.waiting;
    return targets;
  }

  // A finger that has only landed is left alone, or its tap would wait behind React. Scrolling cancels the pointer.
  for (const intent of ['click', 'submit', 'pointercancel', 'focusin', 'input', 'wake']) {
    island.addEventListener(intent, startAfterPaint, options);
  }
  island.addEventListener('pointerover', ({ pointerType }) => pointerType === 'mouse' && start(), options);
  // Events within an island always come from elements. A button with a command needs no script.
  const from = (event: Event): HTMLElement => event.target as HTMLElement;
  island.addEventListener(
    'click',
    (event) => keepForLater(event, from(event).closest('button:not([command])')),
    options,
  );
  island.addEventListener('submit', (event) => keepForLater(event, from(event)), options);

  function replay(): void {
    asleep.abort();
    for (const target of takeMissed()) {
      if (target instanceof HTMLFormElement) target.requestSubmit();
      else target.click();
    }
  }
  // A task later, so that what the island read from the page on waking has been drawn.
  island.addEventListener('awake', () => setTimeout(replay), { once: true });

  island.addEventListener('astro:hydration-error', () => {
    waking = undefined;
    takeMissed();
  });

  const params = new URLSearchParams(location.search);
  if (
    value === 'now' ||
    String(value)
      .split(' ')
      .some((name) => params.has(name))
  )
    start();
};

export default wake;
