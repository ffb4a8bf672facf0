// Loaded into the Netlify CLI by `npm run dev`. The CLI has no option for the address that it listens on, and would
// offer the admin, with its well-known password, and the sandbox to the whole network.
import { Server } from 'node:net';

const EVERY_INTERFACE = [undefined, null, '', '0.0.0.0', '::'];
const { listen } = Server.prototype;

Server.prototype.listen = function listenOnLoopback(first, ...rest) {
  if (typeof first === 'object' && first?.port !== undefined && EVERY_INTERFACE.includes(first.host))
    return listen.call(this, { ...first, host: '127.0.0.1' }, ...rest);
  if (!/^\d+$/.test(String(first))) return listen.call(this, first, ...rest);
  const [host, ...others] = typeof rest[0] === 'string' || !rest[0] ? rest : [undefined, ...rest];
  return listen.call(this, first, EVERY_INTERFACE.includes(host) ? '127.0.0.1' : host, ...others);
};
