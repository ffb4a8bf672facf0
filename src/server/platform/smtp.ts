import type { Transporter } from 'nodemailer';
import type { Email } from '../../domain/mail/mail.stored.ts';
import type { Settings } from '../../domain/settings.schema.ts';
import type { Config } from './config.ts';

/**
 * Sends an e-mail. `id` determines the Message-ID, by which a mail client can discard a duplicate. A POST to
 * `unsubscribeUrl` unsubscribes the recipient.
 */
export type SendMail = (id: string, email: Email, unsubscribeUrl?: string) => Promise<void>;

/** The timeout for each step of sending. A relay may scan an e-mail for some seconds before it answers. */
const TIMEOUT_MS = 10_000;

export function connectSmtp(
  { smtpUrl, mailFrom, context }: Config,
  settings: Settings,
): { sendMail: SendMail; checkMail(): Promise<void> } {
  async function relay(): Promise<Transporter> {
    if (!smtpUrl) throw new Error('SMTP_URL is not set');
    const { createTransport } = await import('nodemailer');
    return createTransport({
      url: smtpUrl,
      requireTLS: context !== 'dev',
      dnsTimeout: TIMEOUT_MS,
      connectionTimeout: TIMEOUT_MS,
      greetingTimeout: TIMEOUT_MS,
      socketTimeout: TIMEOUT_MS,
    });
  }

  return {
    checkMail: async () => void (await (await relay()).verify()),
    async sendMail(id, email, unsubscribeUrl) {
      const sender = mailFrom ?? settings.contact.email;
      await (
        await relay()
      ).sendMail({
        ...email,
        ...(unsubscribeUrl && {
          headers: {
            'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
            'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
          },
        }),
        from: { name: settings.name, address: sender },
        replyTo: email.replyTo ?? settings.contact.email,
        messageId: `<${id}.${context}@${sender.split('@').at(-1)}>`,
      });
    },
  };
}

/**
 * Whether the relay stopped answering in mid-conversation, and so may have accepted the e-mail. Nodemailer
 * reports this with the bare message "Timeout".
 */
export function mayHaveBeenSent(error: unknown): boolean {
  return error instanceof Error && error.message === 'Timeout';
}

/** Whether the error means that the relay works but permanently rejects the recipient's address. */
export function isRefusedAddress(error: unknown): boolean {
  const { command, response } = Object(error);
  // A rejected sender is also reported at RCPT TO, but with status codes other than 5.1.1 to 5.1.3.
  return command === 'RCPT TO' && /^5\d\d[ -]5\.1\.[1-3]\b/.test(response);
}
