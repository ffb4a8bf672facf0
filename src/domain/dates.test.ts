import { expect, test, vi } from 'vitest';
import { formatDay } from './dates.ts';

test.each(['America/Los_Angeles', 'Pacific/Auckland'])(
  'a date on the calendar reads the same in %s',
  (zone) => {
    vi.stubEnv('TZ', zone);
    expect(formatDay('2026-12-01')).toBe('December 1, 2026');
    vi.unstubAllEnvs();
  },
);
