import { toError, type Data } from "../../../common/objects.ts";
import { ui } from "../globals.ts";

type Callback = (...args: never[]) => unknown;

interface Listener {
  hook: string;
  id: number;
  fn: Callback;
  once: boolean;
}

const DEPRECATED_HOOKS: Record<string, string> = { renderChatMessage: "renderChatMessageHTML" };

const events: Record<string, Listener[]> = {};
let lastId = 0;

function run({ hook, id, fn, once }: Listener, args: unknown[]): unknown {
  if (once) Hooks.off(hook, id);
  try {
    return Reflect.apply(fn, undefined, args);
  } catch (error) {
    const msg = `Error thrown in hooked function '${fn.name}' for hook '${hook}'`;
    if (hook === "error") console.error(msg, error);
    else Hooks.onError("Hooks.call", toError(error), { msg, log: "error" });
    return undefined;
  }
}

export const Hooks = {
  events,

  on(hook: string, fn: Callback, { once = false } = {}): number {
    const successor = DEPRECATED_HOOKS[hook];
    if (successor) throw new Error(`The ${hook} hook is deprecated: use ${successor}.`);
    events[hook] = [...(events[hook] ?? []), { hook, id: ++lastId, fn, once }];
    return lastId;
  },

  once(hook: string, fn: Callback): number {
    return Hooks.on(hook, fn, { once: true });
  },

  off(hook: string, fn: Callback | number): void {
    events[hook] = (events[hook] ?? []).filter((listener) => listener.id !== fn && listener.fn !== fn);
  },

  /** Calls listeners until one returns false. Like Foundry, it awaits none of them. */
  call(hook: string, ...args: unknown[]): boolean {
    return (events[hook] ?? []).every((listener) => run(listener, args) !== false);
  },

  callAll(hook: string, ...args: unknown[]): true {
    for (const listener of events[hook] ?? []) run(listener, args);
    return true;
  },

  onError(location: string, error: Error, options: Data & { msg?: string; log?: Level; notify?: Level } = {}): void {
    const { msg, log, notify, ...data } = options;
    const reported = msg ? new Error(`${msg}. ${error.message}`, { cause: error }) : error;
    if (log) console[log](reported, ...(msg ? [error] : []));
    if (notify) ui.notifications?.[notify](msg ?? error.message, { console: false });
    Hooks.callAll("error", location, reported, data);
  },
};

type Level = "info" | "warn" | "error";

/** Runs code whose failure Foundry logs and survives. */
export function logFailure(location: string, msg: string, action: () => void): void {
  try {
    action();
  } catch (error) {
    Hooks.onError(location, toError(error), { msg, log: "error" });
  }
}
