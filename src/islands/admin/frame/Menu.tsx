import { Menu as MenuIcon } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { toastError } from '../../../client/toast.ts';
import { sum } from '../../../domain/money.ts';
import { useForm } from '../../use-form.ts';
import { $unsaved } from '../navigation/screens.ts';
import { useAdmin } from '../parts/admin-context.ts';
import { GROUPS, mayOpen, type Section } from './sections.ts';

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

  const drawer = useRef<HTMLDivElement>(null);
  const waitingIn = (section: Section): number => (today.data && section.waiting?.(today.data)) ?? 0;
  const isListed = (section: Section): boolean =>
    mayOpen(actor, section) && (section.isInUse?.(settings) !== false || waitingIn(section) > 0);
  const groups = GROUPS.map(({ title, sections }) => ({ title, sections: sections.filter(isListed) }));

  // The drawer is a popover on narrow screens. On wide ones, CSS shows it permanently as a sidebar.
  return (
    <header className="office__menu">
      <a className="wordmark" href="/" target="_blank">
        {settings.name}
      </a>
      <button className="office__open label" type="button" popoverTarget="office-drawer">
        <Count of={sum(groups.flatMap(({ sections }) => sections.map(waitingIn)))} /> Menu <MenuIcon />
      </button>
      <div className="office__drawer" id="office-drawer" popover="auto" ref={drawer}>
        <nav aria-label="Admin" onClick={() => drawer.current?.togglePopover(false)}>
          {groups.map(
            ({ title, sections }) =>
              sections.length > 0 && (
                <div key={title} role="group" aria-label={title || undefined}>
                  {title && (
                    <p className="label muted" aria-hidden>
                      {title}
                    </p>
                  )}
                  {sections.map((section) => (
                    <a
                      key={section.path}
                      href={section.path}
                      aria-current={section === current ? 'page' : undefined}
                    >
                      {section.name} <Count of={waitingIn(section)} />
                    </a>
                  ))}
                </div>
              ),
          )}
        </nav>
        <form className="office__who small" onSubmit={onSubmit}>
          <span>{actor.name}</span>
          <button className="text-button" aria-disabled={sending}>
            Sign out
          </button>
        </form>
      </div>
    </header>
  );
}

function Count({ of }: { of: number }): ReactNode {
  return of > 0 && <span className="office__count">{of}</span>;
}
