import type { ReactNode } from 'react';
import { Notice } from '../../../components/feedback/Notice.tsx';
import type { ProblemCode } from '../../../domain/health/health.stored.ts';
import { PROBLEMS } from '../../../domain/health/problems.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import { useAdmin } from '../parts/admin-context.ts';

const SOLVED_UNDER_BACKUPS: ProblemCode[] = ['data_damaged', 'records_damaged', 'restoring', 'backup_late'];

/**
 * Error notices about the shop's health, such as damaged data or a late backup. They appear above every admin
 * screen.
 */
export function Problems(): ReactNode {
  const { today, actor } = useAdmin();
  return today.data?.problems.map(({ code, detail }) => (
    <Notice key={code} tone="error">
      <strong>{PROBLEMS[code].title}.</strong> {detail}{' '}
      {actor.role === 'owner' && SOLVED_UNDER_BACKUPS.includes(code) && (
        <a href={adminPaths.backups}>Open Backups</a>
      )}
    </Notice>
  ));
}
