import { h, parseHTML } from "../../applications/dom.ts";
import { MODES } from "../../core/documents/message-modes.ts";
import { CONFIG, CONST, type Data, game, generation, Roll } from "../../core/index.ts";
import { currentMode } from "./modes.ts";

type Handler = (command: string, match: string[], chatData: Data, createOptions: Data) => unknown;

export interface ChatCommand {
  rgx: RegExp;
  fn: Handler;
  mode?: string;
  isRoll?: boolean;
}

export type ParseResult = [command: string, match: string[], fn?: Handler];

/** Typed text as markup, and a part of the input as text. On v14 the input is markup already. */
export const toMarkup = (text: string): string => h("p", {}, text).innerHTML.replaceAll("\n", "<br>");
export const contentOf = (input: string): string => (generation === 13 ? toMarkup(input) : input);
const textOf = (input: string): string => (generation === 13 ? input : parseHTML(input).textContent);

function rollCommand(names: string, mode?: string): ChatCommand {
  const fn: Handler = async (_command, [, , input = ""], chatData, createOptions) => {
    const [formula = "", ...flavor] = textOf(input).split("#");
    const actor = CONFIG.ChatMessage.documentClass.getSpeakerActor(chatData.speaker as Data);
    const roll = await Roll.create(formula.trim(), actor?.getRollData()).evaluate();
    Object.assign(chatData, { rolls: [roll], content: String(roll.total), flavor: toMarkup(flavor.join("#").trim()) });
    createOptions[MODES.key] = mode ?? currentMode();
  };
  return { rgx: new RegExp(`^(/(?:${names}) )([^]*)$`, "i"), fn, mode, isRoll: true };
}

const whisper: Handler = (_command, [, , names = "", content = ""], chatData) => {
  const users = textOf(names)
    .replace(/^\[|]$/g, "")
    .split(",")
    .flatMap((name) => CONFIG.ChatMessage.documentClass.getWhisperRecipients(name.trim()));
  if (!users.length) throw new Error("No user has that name, so the whisper was not sent.");
  Object.assign(chatData, { whisper: [...new Set(users.map(({ id }) => id))], content: contentOf(content) });
  delete chatData.speaker;
};

const outOfCharacter: Handler = (_command, [, , content = ""], chatData) => {
  Object.assign(chatData, { style: CONST.CHAT_MESSAGE_STYLES.OOC, content: contentOf(content) });
  chatData.speaker = { alias: game.user.name };
};

/** The commands, in the order in which they are tried. Only v14 lets a system add to them. */
export const CHAT_COMMANDS: Record<string, ChatCommand> = {
  roll: rollCommand("r|roll"),
  gmroll: rollCommand("gmr|gmroll", MODES.gm),
  blindroll: rollCommand("br|broll|blindroll", MODES.blind),
  selfroll: rollCommand("sr|selfroll", MODES.self),
  publicroll: rollCommand("pr|publicroll", MODES.public),
  ooc: { rgx: /^(\/ooc )([^]*)/i, fn: outOfCharacter },
  whisper: { rgx: /^(\/w(?:hisper)?\s)(\[[^\]]+]|\S+)\s*([^]*)/i, fn: whisper },
};

export function parse(message: string): ParseResult {
  const input = generation === 13 ? message : message.replace(/^<p>([^]*)<\/p>$/, "$1");
  for (const [command, { rgx, fn }] of Object.entries(CHAT_COMMANDS)) {
    const match = input.match(rgx);
    if (match) return [command, match, fn];
  }
  const unknown = /^(\/\S*)/.exec(input);
  return unknown ? ["invalid", unknown] : ["none", [message, "", message]];
}
