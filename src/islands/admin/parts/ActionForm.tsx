import { useState, type KeyboardEvent, type ReactNode, type Ref } from 'react';
import { asApiError } from '../../../client/api.ts';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { Refused } from '../../../components/feedback/Refused.tsx';
import { type FormState, type Submission, useForm } from '../../use-form.ts';
import { useLeaveWarning } from '../navigation/use-screen.ts';

interface Props {
  /** The label of the submit button. */
  action: string;
  submit(submission: Submission): Promise<void>;
  /**
   * A description of the value now stored on the server. Setting this, even to "", turns on the warning about
   * unsaved edits. When the description changes, an untouched form resets its fields; an edited form keeps
   * them, and shows staff what their save would replace.
   */
  saved?: string;
  /**
   * Set for a form that moves money or stock. Pressing Enter in a field then does not submit it. Also, if a
   * submission's outcome is unknown (no reply, or a server error), the fields are frozen and the button resends
   * that same submission, even if the screen's data has changed since.
   */
  deliberate?: boolean;
  /** Draws the button as an outline, for a secondary action. */
  quiet?: boolean;
  /** Keeps the button in view while a long form is scrolled. */
  isLong?: boolean;
  disabled?: boolean;
  ref?: Ref<HTMLFormElement>;
  children?: (form: FormState) => ReactNode;
}

/** A form for one admin action: its fields, its submit button, and the error if the action fails. */
export function ActionForm({
  action,
  submit,
  saved,
  deliberate,
  quiet,
  isLong,
  disabled,
  ref,
  children,
}: Props): ReactNode {
  const [isUnsaved, setUnsaved] = useState(false);
  const [startedFrom, setStartedFrom] = useState(saved);
  if (!isUnsaved && startedFrom !== saved) setStartedFrom(saved);
  useLeaveWarning(isUnsaved);
  const [unanswered, setUnanswered] = useState<{ action: string; send(): Promise<void> } | null>(null);
  const form = useForm(async (submission) => {
    const attempt = unanswered ?? { action, send: () => submit(submission) };
    try {
      await attempt.send();
      setUnanswered(null);
    } catch (error) {
      setUnanswered(deliberate && !asApiError(error).isRefusal ? attempt : null);
      throw error;
    }
    if (!submission.hasChanged()) setUnsaved(false);
  });

  function onKeyDown(event: KeyboardEvent): void {
    if (deliberate && event.key === 'Enter' && event.target instanceof HTMLInputElement)
      event.preventDefault();
  }

  return (
    <form
      className="stack"
      ref={ref}
      noValidate={unanswered !== null}
      onSubmit={form.onSubmit}
      onChange={() => setUnsaved(saved !== undefined)}
      onKeyDown={onKeyDown}
    >
      {children && (
        <div className="stack" key={startedFrom} inert={unanswered !== null}>
          {children(form)}
        </div>
      )}
      <Notice>{startedFrom !== saved && `Saved since you began: ${saved || 'nothing'}`}</Notice>
      <Refused>{form.failure?.userMessage}</Refused>
      <div className={isLong ? 'save-bar' : undefined}>
        {/* Focus the button on click. Focusing it on mouse down would blur a field, which could redraw the form mid-click. */}
        <button
          className={`button button--small ${quiet ? 'button--outline' : ''}`}
          disabled={disabled && !unanswered}
          aria-disabled={form.sending}
          onMouseDown={(event) => event.preventDefault()}
          onClick={({ currentTarget }) => currentTarget.focus()}
        >
          {unanswered?.action ?? action}
        </button>
      </div>
    </form>
  );
}
