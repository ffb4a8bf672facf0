import type { Transporter } from 'nodemailer';
import type { Email } from '../../domain/mail/mail.stored.ts';
import type { Settings } from '../../domain/settings.schema.ts';
import type { Config } from './config.ts';

/** `id` fixes the Message-ID, by which a mailbox can drop a repeat. A POST to `leaveUrl` unsubscribes. */
export type SendMail = (id: string, letter: Email, leaveUrl?: string) => Promise<void>;

/** A relay may scan a mail for some seconds before it answers. */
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
    async sendMail(id, letter, leaveUrl) {
      const sender = mailFrom ?? settings.contact.email;
      await (
        await relay()
      ).sendMail({
        ...letter,
        ...(leaveUrl && {
          headers: {
            'List-Unsubscribe': { prepared: true, value: `<${leaveUrl}>` },
            'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
          },
        }),
        from: { name: settings.name, address: sender },
        replyTo: letter.replyTo ?? settings.contact.email,
        messageId: `<${id}.${context}@${sender.split('@').at(-1)}>`,
      });
    },
  };
}

/** The relay fell silent in mid-conversation, which is nodemailer's bare "Timeout". It may have taken the mail. */
export function mayHaveBeenSent(error: unknown): boolean {
  return error instanceof Error && error.message === 'Timeout';
}

/** The relay works, and will never take mail for that recipient. */
export function isRefusedAddress(error: unknown): boolean {
  const { command, response } = Object(error);
  // A relay that refuses the sender says so at the same step, with other codes.
  return command === 'RCPT TO' && /^5\d\d[ -]5\.1\.[1-3]\b/.test(response);
}
