import { randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import type { Faults } from './faults.ts';
import { openJournal } from './journal.ts';
import { listen, type Listening } from './loopback.ts';

export interface CaughtMail {
  id: string;
  messageId: string;
  from: string;
  to: string;
  replyTo: string;
  subject: string;
  text: string;
  html: string;
  /** The message's headers, by lower-case name. */
  headers: Record<string, string>;
}

export interface MailCatcher extends Listening {
  caught(): CaughtMail[];
  /**
   * After this call, a mail gets SMTP error 454 whenever `accepts` returns false, as it would from a relay whose
   * rate limit has been exceeded.
   */
  limitBy(accepts: () => boolean): void;
}

/** Greets each client at once. SMTPServer would first wait 100 ms, to catch spammers who talk too soon. */
class PromptSmtpServer extends SMTPServer {
  override connect(...args: Parameters<SMTPServer['connect']>): void {
    super.connect(...args);
    const connection = [...this.connections].at(-1);
    if (!connection) return;
    connection.connectionReady();
    connection.connectionReady = () => undefined;
  }
}

/** An SMTP server that keeps what it is given and delivers nothing. */
export async function catchMail(file: string, faults: Faults, port = 0): Promise<MailCatcher> {
  const journal = openJournal<CaughtMail>(file);

  let accepts = (): boolean => true;

  async function keep(raw: Buffer, to: string): Promise<void> {
    if (!accepts()) throw Object.assign(new Error('Maximum sending rate exceeded'), { responseCode: 454 });
    const {
      messageId = '',
      from,
      replyTo,
      subject = '',
      text = '',
      html = '',
      headers,
    } = await PostalMime.parse(raw);
    const addresses = { from: `${from?.name} <${from?.address}>`, to, replyTo: replyTo?.[0]?.address ?? '' };
    journal.save({
      id: randomUUID(),
      messageId,
      ...addresses,
      subject,
      text,
      html,
      headers: Object.fromEntries(headers.map(({ key, value }) => [key, value])),
    });
  }

  const smtp = new PromptSmtpServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onConnect: (_session, done) => done(faults.mailDown ? new Error('Mail is down') : undefined),
    onData(stream, { envelope }, done) {
      const to = envelope.rcptTo.map(({ address }) => address).join(', ');
      buffer(stream)
        .then((raw) => keep(raw, to))
        .then(() => done(), done);
    },
  });
  // A client that hangs up is no reason to stop; a busy port is reported by listen().
  smtp.on('error', () => undefined);

  return {
    port: await listen(smtp.server, port),
    close: () => new Promise((resolve) => smtp.close(resolve)),
    caught: journal.all,
    limitBy: (limit) => void (accepts = limit),
  };
}
