import type { ReactNode } from 'react';

/**
 * Previews an e-mail in an iframe. The page's Content Security Policy blocks `style` attributes, so they are
 * renamed to `data-style` and then applied by script, which the policy allows.
 */
export function MailPreview({ subject, html }: { subject: string; html: string }): ReactNode {
  function applyStyles({ contentDocument }: HTMLIFrameElement): void {
    for (const element of contentDocument?.querySelectorAll<HTMLElement>('[data-style]') ?? [])
      element.style.cssText = element.dataset.style ?? '';
    if (contentDocument) contentDocument.body.inert = true;
  }
  return (
    <div className="stack">
      <p className="small">
        <span className="muted">Subject:</span> {subject}
      </p>
      <iframe
        className="mail-preview"
        title="The e-mail"
        sandbox="allow-same-origin"
        srcDoc={html.replace(/(?<=\s)style="/g, 'data-style="')}
        onLoad={({ currentTarget }) => applyStyles(currentTarget)}
      />
    </div>
  );
}
