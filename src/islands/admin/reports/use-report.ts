import { useCallback } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { read } from '../../../client/api.ts';
import type { Range } from '../../../domain/reports/report.ts';
import type { Report } from '../../../server/reports/report.ts';
import type { Loaded } from '../../use-loaded.ts';
import { useScreenData } from '../navigation/use-screen.ts';

export function useReport({ from, to }: Range): Loaded<Report> {
  return useScreenData(useCallback(() => read(() => admin.report.$get({ query: { from, to } })), [from, to]));
}
