// Drives WebKitGTK, the engine of Safari, through plain WebDriver. Elements are found by XPath.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { LOOPBACK, serve } from '../../tools/sandbox/loopback.ts';
import { expect } from './fixtures.ts';

export const hasWebKit = ['WebKitWebDriver', 'xvfb-run'].every(
  (program) => spawnSync('sh', ['-c', `command -v ${program}`]).status === 0,
);

const PATIENCE = { timeout: 30_000, intervals: [100] };

/** Starts the driver on a display of its own. */
async function startDriver() {
  const { port, close } = await serve(() => new Response());
  await close();
  // xvfb-run passes on no signals, so the driver ends when its input does, even if this process is killed.
  const script = `WebKitWebDriver --host=${LOOPBACK} --port=${port} & read _; kill $!`;
  const driver = spawn('xvfb-run', ['--auto-servernum', 'sh', '-c', script], {
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const ended = once(driver, 'exit');

  async function send(method, path, body?) {
    const response = await fetch(`http://${LOOPBACK}:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error} ${value.message}`);
    return value;
  }
  return { send, stop: () => (driver.stdin.end(), ended) };
}

/** Hands `use` a window of a phone's width on the shop at `url`, and closes it afterwards. */
export async function withWebKit(url, use) {
  const { send, stop } = await startDriver();
  try {
    await expect(() => send('GET', '/status')).toPass(PATIENCE);
    const { sessionId } = await send('POST', '/session', { capabilities: {} });
    const post = (path, body = {}) => send('POST', `/session/${sessionId}${path}`, body);
    try {
      // The window's toolbar keeps it wider than this, at about 450 pixels.
      await post('/window/rect', { width: 375, height: 800 });
      await use(windowOf(post, url));
    } finally {
      await send('DELETE', `/session/${sessionId}`);
    }
  } finally {
    await stop();
  }
}

function windowOf(post, url) {
  const evaluate = (action) => post('/execute/sync', { script: `return (${action})()`, args: [] });
  /** WebDriver refuses an element that is absent, hidden or covered, so this tries until it is none of those. */
  const withElement = (xpath, act) =>
    expect(async () => {
      const [id] = Object.values(await post('/element', { using: 'xpath', value: xpath }));
      await act(`/element/${id}`);
    }, xpath).toPass(PATIENCE);

  return {
    open: (path) => post('/url', { url: url + path }),
    evaluate,
    find: (xpath) => withElement(xpath, () => undefined),
    click: (xpath) =>
      withElement(xpath, async (element) => {
        await evaluate(finishAnimations);
        await post(`${element}/click`);
      }),
    type: (xpath, text) => withElement(xpath, (element) => post(`${element}/value`, { text })),
  };
}

/** Runs in the page. A click on a panel that is still sliding in could miss. */
function finishAnimations() {
  for (const animation of document.getAnimations())
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
}
