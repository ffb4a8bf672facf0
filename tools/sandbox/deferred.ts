/** The work that functions hand to `waitUntil`. */
export interface Deferred {
  add(work: Promise<unknown>): void;
  /** Waits for what has been handed over so far. */
  settled(): Promise<void>;
  isBusy(): boolean;
}

export function trackDeferred(): Deferred {
  const running = new Set<Promise<unknown>>();
  return {
    add(work) {
      running.add(work);
      void Promise.allSettled([work]).then(() => running.delete(work));
    },
    isBusy: () => running.size > 0,
    settled: async () => void (await Promise.allSettled(running)),
  };
}
