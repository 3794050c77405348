import { setTimeout as sleep } from 'node:timers/promises';
import { pick } from '../support/random.ts';
import type { Crew } from './crew.ts';
import type { Holder, Message, Proxy } from './holder.ts';

/** Strikes a holder that has a node, and undoes it. True if the holders' own reports show that it happened. */
export type HolderFault = (crew: Crew, victim: Holder, random: () => number) => Promise<boolean>;

const HOUR_MS = 3_600_000;
/** Inside the tolerance, so that the wrong clock is trusted: one for each tier, and one that ends leases early. */
const SMALL_STEPS_MS = [4, 50, 400, 900, 1800];
const LARGE_STEPS_MS = [3000, 60_000, HOUR_MS, 10 * 8766 * HOUR_MS];

const isLoss = ({ type }: Message) => type === 'lost';
const isFailure = ({ type }: Message) => type === 'renewalFailed';

/** Returns a function that says whether another holder has since acquired the victim's node. */
function watchNode(crew: Crew, victim: Holder) {
  const { node } = victim;
  const heard = crew.listen(victim);
  return () => heard((message) => message.type === 'acquired' && message.node === node);
}

function replace(how: 'kill' | 'finish', expected: number | string): HolderFault {
  return async (crew, victim) => {
    const taken = watchNode(crew, victim);
    const outcome = await crew.dismiss(victim, how, 5000);
    await crew.hire();
    return outcome === expected && crew.until(taken);
  };
}

/** Keeps the victim from renewing until a rival has its node. */
function outlastLease(begin: (victim: Holder) => void, end: (victim: Holder) => void): HolderFault {
  return async (crew, victim, random) => {
    const [taken, heard] = [watchNode(crew, victim), victim.listen()];
    begin(victim);
    const wasTaken = await crew.until(taken);
    await sleep(random() * 300);
    end(victim);
    return wasTaken && crew.until(() => heard(isLoss));
  };
}

function onProxies(action: (proxy: Proxy) => void) {
  return (victim: Holder) => victim.proxies.forEach(action);
}

function largeStep(direction: 1 | -1): HolderFault {
  return async (crew, victim, random) => {
    const size = pick(LARGE_STEPS_MS, random);
    const heard = victim.listen();
    const near = (ms: number, expected: number) => Math.abs(ms - expected) < 1000;
    victim.setClockOffset(direction * size);
    const noticed = await crew.until(
      () =>
        heard((message) => message.type === 'status' && near(message.now - Date.now(), direction * size)) &&
        heard((message) => message.type === 'clockFault' && near(message.byMs, size)),
      5000,
    );
    await sleep(random() * 1000);
    victim.setClockOffset(0);
    return noticed;
  };
}

export const HOLDER_FAULTS: Record<string, HolderFault> = {
  SIGKILL: replace('kill', 'SIGKILL'),
  'clean exit': replace('finish', 0),
  'SIGSTOP past the lease': outlastLease(
    (victim) => victim.signal('SIGSTOP'),
    (victim) => victim.signal('SIGCONT'),
  ),
  'silent network past the lease': outlastLease(
    onProxies((proxy) => proxy.silence()),
    onProxies((proxy) => proxy.restore()),
  ),
  'large clock step forward': largeStep(1),
  'large clock step back': largeStep(-1),

  async 'small clock step and return'(crew, victim, random) {
    const stepsBack = ({ counters: c } = victim) => (c ? c.clockWaits + c.clockBorrows + c.clockFaults : 0);
    const before = stepsBack();
    victim.setClockOffset(pick([1, -1], random) * pick(SMALL_STEPS_MS, random));
    await sleep(200 + random() * 800);
    victim.setClockOffset(0);
    return crew.until(() => stepsBack() > before, 1000);
  },

  'cut connection'(crew, victim) {
    const heard = victim.listen();
    for (const proxy of victim.proxies) proxy.cut();
    // The store replaces a broken connection with no alert, so all that shows is that renewal goes on.
    return crew.until(() => heard(({ type }) => type === 'renewed'), 3000);
  },

  async 'lost reply to a write'(crew, victim) {
    const heard = victim.listen();
    // Disarmed afterwards, so that a proxy that is idle now cannot strike during a later fault.
    for (const proxy of victim.proxies) proxy.loseReplyTo(/UPDATE /);
    const timedOut = await crew.until(
      () =>
        heard(
          (message) => isFailure(message) && 'message' in message && message.message.includes('no reply'),
        ),
      5000,
    );
    for (const proxy of victim.proxies) proxy.loseReplyTo(/(?!)/);
    return timedOut;
  },
};
