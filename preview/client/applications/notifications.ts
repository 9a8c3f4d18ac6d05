import { cleanHTML } from "../../common/html.ts";
import { game, utils } from "../core/index.ts";
import { h, parseHTML } from "./dom.ts";

type Type = "info" | "warning" | "error" | "success";

interface FormatOptions {
  localize?: boolean;
  format?: Record<string, unknown>;
  escape?: boolean;
  clean?: boolean;
}

interface NotifyOptions extends FormatOptions {
  permanent?: boolean;
  progress?: boolean;
  console?: boolean;
}

interface UpdateOptions extends FormatOptions {
  message?: string;
  pct?: number;
}

interface Notification {
  id: number;
  type: Type;
  message: string;
  permanent: boolean;
  progress: boolean;
  pct: number;
  element?: HTMLLIElement;
  remove: () => void;
  update: (update: UpdateOptions) => void;
}

const LOG_LEVELS = { info: "info", success: "info", warning: "warn", error: "error" } as const;

/** A message is HTML. It is cleaned but not escaped, so a name in it stays text only if it comes through `format`. */
function toHTML(message: string, { localize, format, escape = true, clean = true }: FormatOptions): string {
  if (format && escape) {
    const values = Object.entries(format).map(([key, value]) => [key, utils.escapeHTML(String(value))] as const);
    return game.i18n.format(message, Object.fromEntries(values));
  }
  if (localize && !format) return game.i18n.localize(message);
  const html = format ? game.i18n.format(message, format) : message;
  return clean ? cleanHTML(html) : html;
}

export const notificationList = h("ol", { id: "notifications", "aria-live": "polite" });

export class Notifications {
  static MAX_ACTIVE = 5;
  static LIFETIME_MS = 5000;

  readonly #all = new Map<number, Notification>();
  #lastId = 0;

  notify(message: string | Error, type: Type = "info", options: NotifyOptions = {}): Notification {
    const id = ++this.#lastId;
    const notification: Notification = {
      id,
      type,
      message: toHTML(message instanceof Error ? message.message : message, options),
      permanent: options.permanent ?? false,
      progress: options.progress ?? false,
      pct: 0,
      remove: () => this.remove(id),
      update: (update) => this.update(id, update),
    };
    if (options.console ?? true) console[LOG_LEVELS[type]](message instanceof Error ? message : notification.message);
    this.#all.set(id, notification);
    this.#showWaiting();
    return notification;
  }

  info(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "info", options);
  }

  warn(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "warning", options);
  }

  error(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "error", options);
  }

  success(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "success", options);
  }

  update(which: Notification | number, { message, pct, ...options }: UpdateOptions = {}): void {
    const notification = this.#find(which);
    if (!notification) return;
    if (message !== undefined) notification.message = toHTML(message, options);
    notification.pct = pct ?? notification.pct;
    notification.element?.replaceChildren(h("p", {}, parseHTML(notification.message)));
    notification.element?.style.setProperty("--pct", `${notification.pct * 100}%`);
    if (notification.pct >= 1) setTimeout(notification.remove, 500);
  }

  has(which: Notification | number): boolean {
    return !!this.#find(which);
  }

  remove(which: Notification | number): void {
    const notification = this.#find(which);
    if (!notification) return;
    notification.element?.remove();
    this.#all.delete(notification.id);
    this.#showWaiting();
  }

  clear(): void {
    this.#all.clear();
    notificationList.replaceChildren();
  }

  #find(which: Notification | number): Notification | undefined {
    return this.#all.get(typeof which === "number" ? which : which.id);
  }

  #showWaiting(): void {
    for (const notification of [...this.#all.values()].slice(0, Notifications.MAX_ACTIVE)) {
      if (notification.element) continue;
      const { type, message, permanent, progress, remove } = notification;
      const text = h("p", {}, parseHTML(message));
      notification.element = h("li", { class: `notification ${type}`, onclick: remove }, text);
      notificationList.prepend(notification.element);
      if (!permanent && !progress) setTimeout(remove, Notifications.LIFETIME_MS);
    }
  }
}

export const notifications = new Notifications();

/** Runs something that the user asked the table for, and tells them if it fails. */
export function attempt(task: () => unknown): void {
  new Promise((resolve) => resolve(task())).catch((error: unknown) => {
    notifications.error(error instanceof Error ? error : String(error));
  });
}
