import type { ReactNode } from 'react';

/** Shows an e-mail. The page's policy forbids `style` attributes, so they are renamed, and then set by script. */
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
