/** The work that functions hand to `waitUntil`. */
export interface Deferred {
  add(work: Promise<unknown>): void;
  /** Waits for what has been handed over so far. */
  settled(): Promise<void>;
  /** Also for what that work hands over in its turn. */
  drained(): Promise<void>;
  isBusy(): boolean;
}

export function trackDeferred(): Deferred {
  const running = new Set<Promise<unknown>>();
  return {
    add(work) {
      running.add(work);
      void Promise.allSettled([work]).then(() => running.delete(work));
    },
    async drained() {
      while (running.size > 0) await Promise.allSettled(running);
    },
    isBusy: () => running.size > 0,
    settled: async () => void (await Promise.allSettled(running)),
  };
}
