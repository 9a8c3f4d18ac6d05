import { ask, confirm } from "../../applications/api/dialog.ts";
import { formRow, h, select } from "../../applications/dom.ts";
import { asText } from "../../applications/handlebars/choices.ts";
import { typeLabel } from "../../applications/labels.ts";
import { CONST, type Data, type Document, game, utils } from "../../core/index.ts";

export async function createDocumentDialog(cls: typeof Document, data: Data, options: Data): Promise<unknown> {
  const { types: allowed = cls.TYPES, ...createOptions } = options as Data & { types?: string[] };
  const types = allowed.filter((type) => type !== "base");
  const choices = types.map((type): [string, string] => [type, typeLabel(cls.documentName, type)]);
  const title = `Create ${typeLabel(cls.documentName, "base")}`;
  const answer = await ask(title, title, [
    formRow("Name", h("input", { type: "text", name: "name", value: asText(data.name), autofocus: true })),
    ...(types.length ? [formRow("Type", select({ name: "type" }, choices, asText(data.type)))] : []),
  ]);
  if (!answer) return null;
  const type = asText(answer.type) || "base";
  const name = asText(answer.name).trim() || cls.defaultName({ ...createOptions, type });
  return cls.create({ ...data, name, type }, { renderSheet: true, ...createOptions });
}

export async function confirmDeletion(document: Document): Promise<void> {
  const question = `Delete ${document.name}? This cannot be undone.`;
  if (await confirm(`Delete ${document.documentName}`, question)) await document.delete();
}

export async function configureOwnership(document: Document): Promise<void> {
  const { INHERIT, NONE, LIMITED, OBSERVER, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const levels = Object.entries({ Default: INHERIT, None: NONE, Limited: LIMITED, Observer: OBSERVER, Owner: OWNER });
  const choices = levels.map(([label, level]): [string, string] => [String(level), label]);
  const row = (label: string, name: string, offered: typeof choices): HTMLElement => {
    const level = asText(utils.getProperty(document._source, `ownership.${name}`));
    return formRow(label, select({ name, "data-dtype": "Number" }, offered, level));
  };
  const ownership = await ask(`Ownership: ${document.name}`, "Save", [
    row("All players", "default", choices.slice(1)),
    ...game.users.players.map((user) => row(user.name, user.id, choices)),
  ]);
  if (!ownership) return;
  const explicit = Object.entries(ownership).filter(([, level]) => level !== INHERIT);
  await document.update({ ownership: Object.fromEntries(explicit) }, { diff: false, recursive: false });
}
