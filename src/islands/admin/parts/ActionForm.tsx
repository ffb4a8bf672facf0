import { Fragment, type KeyboardEvent, type ReactNode, type Ref, useState } from 'react';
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
  /** Set for a form that moves money or stock: pressing Enter in a field then does not submit the form. */
  deliberate?: boolean;
  /** Draws the button as an outline, for a secondary action. */
  quiet?: boolean;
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
  disabled,
  ref,
  children,
}: Props): ReactNode {
  const [isUnsaved, setUnsaved] = useState(false);
  const [startedFrom, setStartedFrom] = useState(saved);
  if (!isUnsaved && startedFrom !== saved) setStartedFrom(saved);
  useLeaveWarning(isUnsaved);
  const form = useForm(async (submission) => {
    await submit(submission);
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
      onSubmit={form.onSubmit}
      onChange={() => setUnsaved(saved !== undefined)}
      onKeyDown={onKeyDown}
    >
      <Fragment key={startedFrom}>{children?.(form)}</Fragment>
      <Notice>{startedFrom !== saved && `Saved since you began: ${saved || 'nothing'}`}</Notice>
      <Refused>{form.failure?.userMessage}</Refused>
      <div>
        {/* Focus the button on click, not on mouse down, when a field's blur could redraw the form mid-click. */}
        <button
          className={`button button--small ${quiet ? 'button--outline' : ''}`}
          disabled={disabled}
          aria-disabled={form.sending}
          onMouseDown={(event) => event.preventDefault()}
          onClick={({ currentTarget }) => currentTarget.focus()}
        >
          {action}
        </button>
      </div>
    </form>
  );
}
