import { isPlainObject, type Data } from "../../../common/objects.ts";
import { DataField } from "../data/field.ts";
import { DataModel } from "../data/model.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import type { Setting } from "../documents/setting.ts";
import { configOf, game } from "../globals.ts";
import { isSubclass } from "../utils/objects.ts";
import { Hooks } from "./hooks.ts";

export interface SettingConfig extends Data {
  id: string;
  namespace: string;
  key: string;
  scope: "client" | "world" | "user";
  name?: string;
  hint?: string;
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  default?: unknown;
  requiresReload?: boolean;
  onChange?: (value: unknown, options: Data, userId?: string) => unknown;
}

/** Users who share a browser here would each have their own at a real table. */
const storageKey = (id: string): string => `${game.userId}.${id}`;

function storedSetting({ id, scope }: SettingConfig): ClientDocument | undefined {
  const owner = scope === "user" ? game.userId : null;
  return game.collections.get("Setting")?.find(({ _source }) => _source.key === id && _source.user === owner);
}

function cast(type: unknown, value: unknown): unknown {
  if (type instanceof DataField) return type.initialize(value, game.user);
  if (value === null || value === undefined) return value;
  if (isSubclass(type, DataModel) && isPlainObject(value)) return (type as typeof DataModel).fromSource(value);
  const primitive = [String, Number, Boolean].find((candidate) => candidate === type);
  return primitive ? primitive(value) : value;
}

/** Calls a stored setting's `onChange`, on each client that it concerns. */
export function announceSetting({ key, user }: Setting, options: Data, userId: string): void {
  const config = game.settings.settings.get(key);
  if (!config || (user && user !== game.userId)) return;
  config.onChange?.(game.settings.get(config.namespace, config.key), options, userId);
}

export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, Data>();

  register(namespace: string, key: string, data: Partial<SettingConfig>): void {
    if (!namespace || !key) throw new Error("You must specify both namespace and key portions of the setting");
    const id = `${namespace}.${key}`;
    const config: SettingConfig = { scope: "client", ...data, id, namespace, key };
    if (data.type instanceof DataField) {
      config.default ??= data.type.getInitialValue();
      data.type.name = id;
    }
    config.default ??= null;
    this.settings.set(id, config);
  }

  registerMenu(namespace: string, key: string, data: Data): void {
    this.menus.set(`${namespace}.${key}`, { ...data, namespace, key: `${namespace}.${key}` });
  }

  get(namespace: string, key: string): unknown {
    const config = this.#config(namespace, key);
    const json =
      config.scope === "client" ? localStorage.getItem(storageKey(config.id)) : storedSetting(config)?._source.value;
    return cast(config.type, JSON.parse(typeof json === "string" ? json : JSON.stringify(config.default)));
  }

  async set(namespace: string, key: string, value: unknown, options: Data = {}): Promise<unknown> {
    const config = this.#config(namespace, key);
    const { id, type, scope } = config;
    const cleaned = type instanceof DataField ? type.clean(value) : (value ?? config.default);
    const failure = type instanceof DataField ? type.validate(cleaned) : undefined;
    if (failure) throw failure.asError();
    const json = JSON.stringify(cleaned);
    if (scope === "client") {
      localStorage.setItem(storageKey(id), json);
      config.onChange?.(this.get(namespace, key), options);
      Hooks.callAll("clientSettingChanged", id, this.get(namespace, key), options);
    } else {
      if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
      const data = { key: id, value: json, user: scope === "user" ? game.userId : null };
      await (storedSetting(config)?.update(data, options) ?? configOf("Setting").documentClass.create(data, options));
    }
    return this.get(namespace, key);
  }

  #config(namespace: string, key: string): SettingConfig {
    const config = this.settings.get(`${namespace}.${key}`);
    if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
    return config;
  }
}
