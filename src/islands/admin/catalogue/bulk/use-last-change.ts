import { useState } from 'react';
import type { UndoRecord } from '../../../../domain/catalogue/editing/undo.ts';

const STORAGE_KEY = 'last-bulk-change';

/**
 * The latest bulk action: a sentence about it, and the data needed to undo it. `undo` is absent once it is undone.
 */
export interface BulkChange {
  text: string;
  undo?: { products: UndoRecord[] } | { slug: string; handles: string[]; isNew: boolean };
}

/** Keeps the latest bulk action for as long as the tab is open, so that Undo outlasts a reload. */
export function useLastChange(): [BulkChange | null, (change: BulkChange | null) => void] {
  const [change, setChange] = useState(readStored);
  return [
    change,
    (next) => {
      setChange(next);
      try {
        sessionStorage.removeItem(STORAGE_KEY);
        if (next?.undo) sessionStorage.setItem(STORAGE_KEY, JSON.stringify(next));
      } catch {
        // Storage is full or forbidden, so Undo lasts only as long as the page.
      }
    },
  ];
}

function readStored(): BulkChange | null {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? 'null');
  } catch {
    return null;
  }
}
