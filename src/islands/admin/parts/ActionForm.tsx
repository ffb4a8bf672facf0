import { Fragment, type KeyboardEvent, type ReactNode, type Ref, useState } from 'react';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { Refused } from '../../../components/feedback/Refused.tsx';
import { type FormState, type Submission, useForm } from '../../use-form.ts';
import { useLeaveWarning } from '../navigation/use-screen.ts';

interface Props {
  /** The button's words. */
  action: string;
  submit(submission: Submission): Promise<void>;
  /**
   * What is stored now, in words, for a form whose typing is worth keeping. While nothing is typed, the fields start
   * afresh when it changes. Once something is, they stay, and staff are shown what their save would replace.
   */
  saved?: string;
  /** It moves money or stock, so Enter in a field does not send it. */
  deliberate?: boolean;
  quiet?: boolean;
  disabled?: boolean;
  ref?: Ref<HTMLFormElement>;
  children?: (form: FormState) => ReactNode;
}

/** One thing that staff can do: its fields, its button, and why it failed if it did. */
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
      <Refused>{form.failure?.sentence}</Refused>
      <div>
        {/* Leaving a field can redraw the form, so the focus moves only once the press is complete. */}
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
