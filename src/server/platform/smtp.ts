import type { Letter } from '../../domain/mail/mail.stored.ts';
import type { Settings } from '../../domain/settings.schema.ts';
import type { Config } from './config.ts';

/** `id` fixes the Message-ID, by which a mailbox can drop a repeat. */
export type SendMail = (id: string, letter: Letter) => Promise<void>;

const TIMEOUT_MS = 4000;

export function connectSmtp({ smtpUrl, mailFrom, context }: Config, settings: Settings): SendMail {
  return async (id, letter) => {
    if (!smtpUrl) throw new Error('SMTP_URL is not set');
    const { createTransport } = await import('nodemailer');
    const transport = createTransport({
      url: smtpUrl,
      requireTLS: context !== 'dev',
      dnsTimeout: TIMEOUT_MS,
      connectionTimeout: TIMEOUT_MS,
      greetingTimeout: TIMEOUT_MS,
      socketTimeout: TIMEOUT_MS,
    });
    const sender = mailFrom ?? settings.contact.email;
    await transport.sendMail({
      ...letter,
      from: { name: settings.name, address: sender },
      replyTo: letter.replyTo ?? settings.contact.email,
      messageId: `<${id}.${context}@${sender.split('@').at(-1)}>`,
    });
  };
}
