import { send } from "../connection.ts";

type Handler = (payload: unknown, senderId: string) => void;

const handlers = new Map<string, Handler[]>();

/** `game.socket`: relays JSON to the other clients, if the manifest asks for a socket. */
export const socket = {
  on(channel: string, handler: Handler): void {
    handlers.set(channel, [...(handlers.get(channel) ?? []), handler]);
  },

  emit(channel: string, payload: unknown): void {
    send({ kind: "emit", channel, payload });
  },
};

export function receiveEmit(channel: string, payload: unknown, senderId: string): void {
  for (const handler of handlers.get(channel) ?? []) handler(payload, senderId);
}
