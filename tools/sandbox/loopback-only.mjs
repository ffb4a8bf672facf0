// Makes servers that would listen on every network interface listen only on 127.0.0.1. `npm run dev` loads this
// into the Netlify CLI, which has no option for its address. Otherwise the CLI would expose the admin, with its
// well-known development password, and the /__sandbox test routes to the whole network.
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
