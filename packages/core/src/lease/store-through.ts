import type { LeaseStore } from './store.js';

type Send = <Result>(statement: (store: LeaseStore) => Promise<Result>) => Promise<Result>;

/** A store's methods, each of which hands its call to `send`. That decides when it runs, and on which store. */
export function statementsThrough(send: Send): Omit<LeaseStore, 'close'> {
  return {
    pin: (...args) => send((store) => store.pin(...args)),
    survey: (...args) => send((store) => store.survey(...args)),
    read: (...args) => send((store) => store.read(...args)),
    readLatest: (...args) => send((store) => store.readLatest(...args)),
    insert: (...args) => send((store) => store.insert(...args)),
    swap: (...args) => send((store) => store.swap(...args)),
    readSegment: (...args) => send((store) => store.readSegment(...args)),
    writeSegment: (...args) => send((store) => store.writeSegment(...args)),
    reconnect: (maxAgeMs) => send(async (store) => store.reconnect?.(maxAgeMs)),
  };
}
