import { toError, type Data } from "../../../common/objects.ts";
import { CONST } from "../constants.ts";
import { ArrayField, SchemaField, type Schema } from "../data/container-fields.ts";
import { BooleanField, FilePathField, HTMLField, JSONField, NumberField, StringField } from "../data/scalar-fields.ts";
import type { Verdict } from "../data/type-model.ts";
import { Roll } from "../dice/roll.ts";
import { game, ui, uiBridge } from "../globals.ts";
import { Hooks } from "../helpers/hooks.ts";
import { deprecate, generation, onlyIn, unimplemented } from "../strict.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import { applyVisibility, modeOption } from "./message-modes.ts";
import type { Scene } from "./scene.ts";
import { authorField, baseFields, referenceTo, subtypeFields } from "./schema.ts";
import { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

interface SpeakerOptions {
  scene?: Scene;
  actor?: Actor | null;
  token?: TokenDocument | { document: TokenDocument } | null;
  alias?: string;
}

function checkRoll(json: string): void {
  if (!(JSON.parse(json) as Data).evaluated) throw new Error("Roll objects added to a ChatMessage must be evaluated");
}

export class ChatMessage extends ClientDocument {
  declare type: string;
  declare style: number;
  declare author: User | null;
  declare timestamp: number;
  declare flavor: string;
  declare content: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override get documentName(): string {
    return "ChatMessage";
  }

  static override defineSchema(): Schema {
    const id = (documentName: string): StringField => referenceTo(documentName, { idOnly: true });
    return {
      ...baseFields(),
      ...subtypeFields("ChatMessage", "base"),
      style: new NumberField({ required: true, choices: Object.values(CONST.CHAT_MESSAGE_STYLES), initial: 0 }),
      author: authorField(),
      timestamp: new NumberField({ required: true, nullable: false, initial: Date.now }),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({
        scene: id("Scene"),
        actor: id("Actor"),
        token: id("Token"),
        alias: new StringField(),
      }),
      whisper: new ArrayField(id("User")),
      blind: new BooleanField(),
      rolls: new ArrayField(new JSONField({ validate: checkRoll })),
      sound: new FilePathField({ categories: ["AUDIO"] }),
      emote: new BooleanField(),
    };
  }

  /** A roll that cannot be rebuilt is dropped. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.rolls = (this._source.rolls as string[]).flatMap((json) => {
      try {
        return Roll.fromJSON(json);
      } catch (error) {
        Hooks.onError("ChatMessage#rolls", toError(error), { log: "error" });
        return [];
      }
    });
  }

  get alias(): string {
    return this.speaker.alias || (this.speakerActor?.name ?? this.author?.name ?? "");
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A whispered roll is shown to everyone, as a placeholder. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    if (!this.isRoll) return this.visible;
    return this.whisper.length === 0 || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  static applyRollMode(chatData: Data, rollMode: string): Data {
    return applyVisibility(chatData, rollMode);
  }

  applyRollMode(rollMode: string): void {
    this.updateSource(applyVisibility({ whisper: this.whisper }, rollMode));
  }

  static applyMode(chatData: Data, mode?: string): Data {
    return applyVisibility(chatData, mode);
  }

  applyMode(mode?: string): void {
    this.updateSource(applyVisibility({ whisper: this.whisper }, mode));
  }

  static getSpeaker({ scene = game.scenes.viewed, actor, token, alias }: SpeakerOptions = {}): Speaker {
    const given = token instanceof TokenDocument ? token : token?.document;
    const ofActor = (one?: Actor | null): unknown => one?.token ?? one?.getActiveTokens(false, true)[0];
    const chosen =
      given ?? (actor ? ofActor(actor) : (uiBridge.controlledTokens?.()[0] ?? ofActor(game.user.character)));
    if (chosen instanceof TokenDocument) {
      const { parent, id, name } = chosen;
      return { scene: parent?.id ?? null, token: id, actor: chosen.actor?.id ?? null, alias: alias ?? name };
    }
    const speaker = actor ?? game.user.character;
    return {
      scene: scene?.id ?? null,
      token: null,
      actor: speaker?.id ?? null,
      alias: alias ?? (speaker ?? game.user).name,
    };
  }

  static getSpeakerActor(speaker: Partial<Speaker> | null | undefined): Actor | null {
    const token = game.scenes.get(speaker?.scene)?.tokens.get(speaker?.token);
    return token?.actor ?? game.actors.get(speaker?.actor) ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return game.users.filter((user) => user.isGM);
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) => [user.name, user.character?.name].some((one) => one?.toLowerCase() === wanted));
  }

  getRollData(): object {
    return (this.speakerActor ?? this.author?.character)?.getRollData() ?? {};
  }

  async renderHTML(options: Data = {}): Promise<HTMLElement> {
    return uiBridge.renderMessageHTML?.(this, options) ?? unimplemented("ChatMessage#renderHTML without a page");
  }

  override async _preCreate(data: Data, options: Data, user: User): Verdict {
    if ("user" in data) throw new Error('A message\'s "user" is deprecated: use author.');
    if ((await super._preCreate(data, options, user)) === false) return false;
    const mode = modeOption(options);
    // The option affects only a message with rolls: any other stays public.
    if (mode && this.isRoll) this.updateSource(applyVisibility({ whisper: this.whisper }, mode));
    return undefined;
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    ui.chat?.postOne(this, { notify: true });
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    if (this.visible) ui.chat?.updateMessage(this);
    else ui.chat?.deleteMessage(this.id);
    super._onUpdate(changed, options, userId);
  }

  override _onDelete(options: Data, userId: string): void {
    ui.chat?.deleteMessage(this.id, options);
    super._onDelete(options, userId);
  }
}

deprecate(ChatMessage.prototype, "user", "author");
deprecate(ChatMessage.prototype, "getHTML", "renderHTML");
for (const holder of [ChatMessage, ChatMessage.prototype]) {
  onlyIn(14, holder, "applyMode");
  if (generation === 14) deprecate(holder, "applyRollMode", "applyMode");
}
