import { reviveOperator } from "../../common/operators.ts";
import type { ClientMessage, Question, ServerMessage } from "../../common/protocol.ts";

/** What a connection needs of a WebSocket. */
export interface Wire {
  send(text: string): void;
  addEventListener(type: "message" | "close", listener: (event: { data?: unknown }) => void): void;
}

type Reply = Extract<ServerMessage, { kind: "modified" | "pack" | "packCreated" }>;

interface Pending {
  onReply(reply: Reply): void;
  reject(error: Error): void;
}

const CLOSED = "The connection to the preview table is closed. Start it again, and reload the page.";

const pending = new Map<number, Pending>();
/** What arrives before anyone listens. */
const backlog: ServerMessage[] = [];
let listener: ((message: ServerMessage) => void) | undefined;
let wire: Wire | undefined;
let lastId = 0;

function dispatch(message: ServerMessage): void {
  const id = "id" in message ? message.id : undefined;
  const request = pending.get(id ?? 0);
  pending.delete(id ?? 0);
  if (request && message.kind === "refused") request.reject(new Error(message.reason));
  else if (request) request.onReply(message as Reply);
  else if (listener) listener(message);
  else backlog.push(message);
}

/** Resolves with the server's first message. */
export function connect(socket: Wire): Promise<ServerMessage> {
  wire = socket;
  return new Promise((resolve, reject) => {
    let greeted = false;
    socket.addEventListener("message", ({ data }) => {
      const text = String(data);
      const message = JSON.parse(text, greeted ? reviveOperator : undefined) as ServerMessage;
      if (greeted) dispatch(message);
      else resolve(message);
      greeted = true;
    });
    socket.addEventListener("close", () => {
      wire = undefined;
      for (const request of [...pending.values(), { reject }]) request.reject(new Error(CLOSED));
      pending.clear();
    });
  });
}

/** Passes on what other clients do, starting with whatever they did while this one was loading. */
export function listen(onMessage: (message: ServerMessage) => void): void {
  listener = onMessage;
  backlog.splice(0).forEach(onMessage);
}

export function send(message: ClientMessage): void {
  if (!wire) throw new Error(CLOSED);
  wire.send(JSON.stringify(message));
}

/** `onReply` runs as the reply arrives, so that replies and broadcasts take effect in the server's order. */
export function ask<T>(question: Question, onReply: (reply: Reply) => T): Promise<T> {
  return new Promise((resolve, reject) => {
    const id = ++lastId;
    send({ ...question, id });
    pending.set(id, {
      reject,
      onReply: (reply) => resolve(new Promise<T>((settle) => settle(onReply(reply)))),
    });
  });
}
