import type { ApplicationV2 } from "../applications/api/application.ts";
import { confirm } from "../applications/api/dialog.ts";
import { openWindow } from "../applications/api/plain-application.ts";
import type { Options } from "../applications/api/types.ts";
import { formRow, h } from "../applications/dom.ts";
import { asText } from "../applications/handlebars/choices.ts";
import { toInput } from "../applications/handlebars/inputs.ts";
import { attempt } from "../applications/notifications.ts";
import type { SettingConfig } from "../core/helpers/settings.ts";
import { type Data, fields, game } from "../core/index.ts";

const translate = (key: unknown): string => game.i18n.localize(asText(key));

/** The settings that this user may change, with the language where the system has more than one. */
function offeredSettings(): SettingConfig[] {
  const languages = (game.system.languages ?? []).map(({ lang, name = lang }) => [lang, name] as const);
  return [...game.settings.settings.values()].flatMap((setting) => {
    if (setting.id === "core.language" && languages.length > 1) {
      return { ...setting, name: "Language", choices: Object.fromEntries(languages) };
    }
    return setting.config && (setting.scope !== "world" || game.user.can("SETTINGS_MODIFY")) ? setting : [];
  });
}

function fieldOf({ type, choices, range }: SettingConfig): fields.DataField {
  const strictly = { required: true, nullable: false, choices };
  if (type instanceof fields.DataField) return type;
  if (type === Boolean) return new fields.BooleanField();
  if (type === Number) return new fields.NumberField({ ...strictly, ...(range as Data | undefined) });
  return new fields.StringField({ ...strictly, blank: !choices });
}

function drawSetting(setting: SettingConfig): HTMLElement {
  const field = fieldOf(setting);
  const value = game.settings.get(setting.namespace, setting.key);
  const input = toInput(field, { name: setting.id, value, localize: true });
  return formRow(translate(setting.name ?? field.label), input, translate(setting.hint ?? field.hint));
}

function drawMenu({ name, label, hint, type }: Data): HTMLElement {
  const onclick = (): void => attempt(() => new (type as typeof ApplicationV2)().render({ force: true }));
  return formRow(translate(name), h("button", { type: "button", onclick }, translate(label)), translate(hint));
}

function drawForm(): Node[] {
  const menus = [...game.settings.menus.values()].filter((menu) => !menu.restricted || game.user.isGM);
  const rows = [...menus.map(drawMenu), ...offeredSettings().map(drawSetting)];
  if (!rows.length) return [h("p", { class: "hint" }, "There are no settings that you can change.")];
  return [...rows, h("footer", { class: "form-footer" }, h("button", { type: "submit" }, "Save Changes"))];
}

/** Checks every value before it saves any. */
async function save(values: Data): Promise<void> {
  const changed = offeredSettings().filter(
    ({ id, namespace, key }) => values[id] !== game.settings.get(namespace, key),
  );
  for (const setting of changed) {
    const field = fieldOf(setting);
    const failure = field.validate(field.clean(values[setting.id]));
    if (failure) throw new Error(`${translate(setting.name ?? field.label)}: ${failure.asError().message}`);
  }
  for (const { id, namespace, key } of changed) await game.settings.set(namespace, key, values[id]);
  if (!changed.some(({ requiresReload }) => requiresReload)) return;
  if (await confirm("Reload", "Some changes take effect only after a reload. Reload now?")) location.reload();
}

export function openSettings(): Promise<unknown> {
  const options: Options = {
    id: "settings-config",
    tag: "form",
    classes: ["settings-config"],
    window: { title: "Game Settings", icon: "fa-solid fa-gears", contentClasses: ["standard-form"] },
    position: { width: 560 },
    form: { closeOnSubmit: true, handler: (_event, _form, { object }) => save(object) },
  };
  return openWindow(options, drawForm);
}
