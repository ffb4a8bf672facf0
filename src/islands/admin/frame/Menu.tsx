import type { ReactNode } from 'react';
import { toastError } from '../../../client/toast.ts';
import { useForm } from '../../use-form.ts';
import { $unsaved } from '../navigation/screens.ts';
import { useAdmin } from '../parts/admin-context.ts';
import { sectionsFor, type Section } from './sections.ts';

export function Menu({
  current,
  signOut,
}: {
  current: Section | undefined;
  signOut(): Promise<void>;
}): ReactNode {
  const { settings, actor, today } = useAdmin();
  const { sending, onSubmit } = useForm(
    async () => {
      if ($unsaved.get().length === 0 || confirm('Sign out without saving?')) await signOut();
    },
    (error) => toastError('Still signed in', error.userMessage),
  );

  return (
    <header className="office__menu">
      <a className="wordmark" href="/" target="_blank">
        {settings.name}
      </a>
      <nav aria-label="Admin">
        {sectionsFor(actor).map((section) => {
          const waiting = (today.data && section.waiting?.(today.data)) ?? 0;
          if (section.isInUse?.(settings) === false && waiting === 0) return null;
          return (
            <a key={section.path} href={section.path} aria-current={section === current ? 'page' : undefined}>
              {section.name} {waiting > 0 && <span className="office__count">{waiting}</span>}
            </a>
          );
        })}
      </nav>
      <form className="office__who small" onSubmit={onSubmit}>
        <span>{actor.name}</span>
        <button className="text-button" aria-disabled={sending}>
          Sign out
        </button>
      </form>
    </header>
  );
}
