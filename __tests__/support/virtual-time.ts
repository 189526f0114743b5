// Time that stands still while this process has work to do, and otherwise jumps to the next timer.
// So work takes no time on any machine, and a pause or a deadline costs none.
import diagnostics from 'node:diagnostics_channel';
import http from 'node:http';
import https from 'node:https';
import real from 'node:timers';
import { setImmediate as nextTurn, setTimeout as delay } from 'node:timers/promises';
import { afterEach } from '@jest/globals';
import { createAbortError } from '../../src/base/errors.js';

/** Node's names for work on files, and for a program that runs. */
const LOCAL_WORK = /^(FSReq|CloseReq|FileHandleCloseReq|ProcessWrap)/;
/** Work can pass from one kind to the next over a turn of the event loop. */
const QUIET_TURNS = 3;

let now = 0;
let users = 0;
let stop;
const timers = new Set();
const openRequests = new Set();
/** The server's end of each call that it keeps waiting, by the client's port. */
const heldSockets = new Map();
const busyChecks = new Set();

afterEach(() => {
  for (const timer of timers) timer.close();
  busyChecks.clear();
  // A test that has failed may have left work behind.
  if (users > 0) stop();
  users = 0;
});

// A timer can be cleared after the virtual time in which it was set.
globalThis.clearTimeout = (timer) =>
  timer instanceof Timer ? timer.close() : real.clearTimeout(timer);

/** Like Node's timer. Outside `inVirtualTime`, what is left of it passes in real time. */
class Timer {
  isRef = true;
  constructor(run, ms = 0) {
    Object.assign(this, { run, ms });
    this.refresh();
  }
  refresh() {
    this.at = now + this.ms;
    timers.add(this);
    this.arm();
    return this;
  }
  arm() {
    real.clearTimeout(this.inRealTime);
    const leftMs = Math.min(this.at - now, 2 ** 31 - 1);
    if (users === 0) this.inRealTime = real.setTimeout(() => this.fire(), leftMs);
  }
  fire() {
    this.close();
    this.run();
  }
  close() {
    timers.delete(this);
    real.clearTimeout(this.inRealTime);
  }
  unref() {
    this.isRef = false;
    return this;
  }
}

/** A clock for a `Context` inside `inVirtualTime`. `pauses` lists how long each sleep took. */
export function virtualClock() {
  const pauses = [];
  return {
    pauses,
    now: () => now,
    random: () => 0.5,
    sleep: (ms, signal?) =>
      new Promise((resolve, reject) => {
        const abort = () => {
          timer.close();
          reject(createAbortError());
        };
        const timer = new Timer(() => {
          signal?.removeEventListener('abort', abort);
          resolve(void pauses.push(ms));
        }, ms);
        if (signal?.aborted) abort();
        else signal?.addEventListener('abort', abort, { once: true });
      }),
    timeout(ms) {
      const controller = new AbortController();
      new Timer(() => controller.abort(), ms).unref();
      return controller.signal;
    },
  };
}

/** Lets time pass although this call is open, once its client has read what was written. */
export function hold({ socket }) {
  if (!socket || socket.destroyed) return;
  const port = socket.remotePort;
  heldSockets.set(port, socket);
  socket.once('close', () => heldSockets.delete(port));
}

export function release({ socket }) {
  heldSockets.delete(socket?.remotePort);
}

/** Time stands still while `isBusy` is true, until the test ends or calls the result. */
export function standStillWhile(isBusy) {
  busyChecks.add(isBusy);
  return () => busyChecks.delete(isBusy);
}

function isHeld({ socket }) {
  const serverEnd = heldSockets.get(socket?.localPort);
  return serverEnd !== undefined && serverEnd.bytesWritten === socket.bytesRead;
}

function isAtWork() {
  return (
    ![...openRequests].every(isHeld) ||
    [...busyChecks].some((isBusy) => isBusy()) ||
    process.getActiveResourcesInfo().some((name) => LOCAL_WORK.test(name))
  );
}

/** A deadline alone moves no time: someone must sleep, or wait for a call that is held. */
function isAnyoneWaiting() {
  return openRequests.size > 0 || [...timers].some(({ isRef }) => isRef);
}

async function moveTime(signal) {
  let quietTurns = 0;
  while (!signal.aborted) {
    if (timers.size === 0 || !isAnyoneWaiting() || isAtWork()) {
      quietTurns = 0;
      await delay(1);
    } else if (quietTurns++ < QUIET_TURNS) {
      await nextTurn();
    } else {
      const next = [...timers].reduce((first, timer) => (timer.at < first.at ? timer : first));
      now = Math.max(now, next.at);
      quietTurns = 0;
      next.fire();
    }
  }
}

function watchRequests(protocol) {
  const { request } = protocol;
  protocol.request = (...args) => {
    const made = request(...args);
    openRequests.add(made);
    return made.once('close', () => openRequests.delete(made));
  };
  return () => (protocol.request = request);
}

/** Takes over the global timers, which the sandbox and the helper use, and watches each call. */
function start() {
  const globals = { setTimeout, performance };
  Object.assign(globalThis, {
    setTimeout: (run, ms, ...args) => new Timer(() => run(...args), ms),
    performance: { now: () => now },
  });
  const restorers = [http, https].map(watchRequests);
  const fetchEvents = Object.entries({
    'undici:request:create': ({ request }) => openRequests.add(request),
    'undici:request:trailers': ({ request }) => openRequests.delete(request),
    'undici:request:error': ({ request }) => openRequests.delete(request),
  });
  for (const [name, hear] of fetchEvents) diagnostics.subscribe(name, hear);
  const stopping = new AbortController();
  void moveTime(stopping.signal);

  return () => {
    stopping.abort();
    Object.assign(globalThis, globals);
    for (const restore of restorers) restore();
    for (const [name, hear] of fetchEvents) diagnostics.unsubscribe(name, hear);
    openRequests.clear();
  };
}

/** Runs `work` in virtual time. The time of day stays real. Calls may nest and overlap. */
export async function inVirtualTime(work) {
  if (users++ === 0) stop = start();
  const ownStop = stop;
  for (const timer of timers) timer.arm();
  try {
    return await work();
  } finally {
    if (stop === ownStop && users > 0 && --users === 0) stop();
    for (const timer of timers) timer.arm();
  }
}
