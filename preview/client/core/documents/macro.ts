import { toError, type Data } from "../../../common/objects.ts";
import type { Schema } from "../data/container-fields.ts";
import { DocumentTypeField } from "../data/model-fields.ts";
import { StringField } from "../data/scalar-fields.ts";
import { CONFIG, game, ui } from "../globals.ts";
import { Hooks } from "../helpers/hooks.ts";
import { unimplemented } from "../strict.ts";
import { ClientDocument } from "./client-document.ts";
import { authorField, directoryFields, imageField } from "./schema.ts";
import type { User } from "./user.ts";

type Script = (...args: unknown[]) => Promise<unknown>;
const AsyncFunction = (async () => Promise.resolve()).constructor as new (...source: string[]) => Script;

export class Macro extends ClientDocument {
  declare type: "script" | "chat";
  declare img: string;
  declare command: string;
  declare author: User | null;

  static readonly DEFAULT_ICON = "icons/svg/dice-target.svg";

  static override get documentName(): string {
    return "Macro";
  }

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      type: new DocumentTypeField(this, { initial: "chat" }),
      author: authorField(),
      img: imageField({ initial: this.DEFAULT_ICON }),
      scope: new StringField({ required: true, choices: ["global", "actors", "actor"], initial: "global" }),
      command: new StringField({ required: true }),
    };
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get canExecute(): boolean {
    return this.canUserExecute(game.user);
  }

  canUserExecute(user: User): boolean {
    return this.testUserPermission(user, "LIMITED") && (this.type === "chat" || user.can("MACRO_SCRIPT"));
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) return void ui.notifications?.warn(`You do not have permission to execute "${this.name}".`);
    if (this.type === "chat") return unimplemented("chat macros");
    const { ChatMessage } = CONFIG;
    const speaker = ChatMessage.documentClass.getSpeaker();
    const variables = {
      speaker,
      actor: ChatMessage.documentClass.getSpeakerActor(speaker),
      token: game.scenes.viewed?.tokens.get(speaker.token)?.object ?? null,
      character: game.user.character,
      scope,
      ...scope,
    };
    try {
      return await new AsyncFunction(...Object.keys(variables), `{${this.command}\n}`).apply(
        this,
        Object.values(variables),
      );
    } catch (error) {
      Hooks.onError("Macro#execute", toError(error), {
        msg: `The macro "${this.name}" failed`,
        log: "error",
        notify: "error",
      });
      return undefined;
    }
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    ui.hotbar?.render();
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    ui.hotbar?.render();
  }
}
