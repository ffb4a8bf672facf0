import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';

/**
 * Records that survive a restart. Each save appends a line of JSON to a file, and the last line for an id
 * counts.
 */
export interface Journal<T> {
  get(id: string): T | undefined;
  all(): T[];
  save(record: T): T;
}

export function openJournal<T extends { id: string }>(file: string): Journal<T> {
  mkdirSync(dirname(file), { recursive: true });
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
  const records = new Map(lines.map((line): T => JSON.parse(line)).map((record) => [record.id, record]));
  return {
    get: (id) => records.get(id),
    all: () => [...records.values()],
    save(record) {
      records.set(record.id, record);
      appendFileSync(file, `${JSON.stringify(record)}\n`);
      return record;
    },
  };
}
