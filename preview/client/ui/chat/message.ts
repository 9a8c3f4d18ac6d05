import { h, iconButton, parseHTML } from "../../applications/dom.ts";
import { timeSince } from "../../applications/time.ts";
import { TextEditor } from "../../applications/ux/text-editor.ts";
import { type ChatMessage, CONST, type Data, game, Hooks } from "../../core/index.ts";

interface SelfDrawing {
  renderHTML(options: Data): Promise<HTMLElement>;
}

const drawsItself = (system: unknown): system is SelfDrawing =>
  typeof system === "object" && system !== null && "renderHTML" in system;

/** Content that has markup of its own stands in for the dice. A roll that this user may not see is a placeholder. */
async function drawContent(message: ChatMessage): Promise<DocumentFragment> {
  const isPrivate = !message.isContentVisible;
  const options = { secrets: message.speakerActor?.isOwner ?? game.user.isGM, rollData: message.getRollData() };
  const content = parseHTML(await TextEditor.enrichHTML(message.content, options));
  if (!message.isRoll || (content.childElementCount && !isPrivate)) return content;
  const rolls = await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })));
  return parseHTML(rolls.join(""));
}

function drawHeader(message: ChatMessage, canDelete: boolean): HTMLElement {
  const isPrivate = message.isRoll && !message.isContentVisible;
  const author = message.author?.name ?? "";
  const recipients = message.whisper.flatMap((id) => game.users.get(id)?.name ?? []);
  const flavor = isPrivate ? `${author} privately rolled some dice` : message.flavor && parseHTML(message.flavor);
  return h(
    "header",
    { class: "message-header flexrow" },
    h("h4", { class: "message-sender" }, isPrivate ? author : message.alias),
    h(
      "span",
      { class: "message-metadata" },
      h("time", { class: "message-timestamp" }, timeSince(message.timestamp)),
      canDelete && iconButton("trash", "Delete Message", { class: "message-delete", "data-action": "deleteMessage" }),
    ),
    !isPrivate && recipients.length > 0 && h("span", { class: "whisper-to" }, `To: ${recipients.join(", ")}`),
    flavor ? h("span", { class: "flavor-text" }, flavor) : null,
  );
}

async function drawFrame(message: ChatMessage, canDelete: boolean): Promise<HTMLElement> {
  const { IC, EMOTE } = CONST.CHAT_MESSAGE_STYLES;
  const marks = {
    ic: message.style === IC,
    emote: message.style === EMOTE,
    whisper: message.whisper.length > 0,
    blind: message.blind,
  };
  const element = h(
    "li",
    { class: "chat-message message flexcol", "data-message-id": message.id },
    drawHeader(message, canDelete),
    h("div", { class: "message-content" }, await drawContent(message)),
  );
  for (const [name, marked] of Object.entries(marks)) element.classList.toggle(name, marked);
  return element;
}

/** What `ChatMessage#renderHTML` does. A model with a `renderHTML` of its own replaces the whole frame. */
export async function renderMessageHTML(message: ChatMessage, options: Data): Promise<HTMLElement> {
  const { system } = message;
  const canDelete = Boolean(options.canDelete ?? game.user.isGM);
  const element = drawsItself(system)
    ? await system.renderHTML({ canClose: false, ...options, canDelete })
    : await drawFrame(message, canDelete);
  Hooks.callAll("renderChatMessageHTML", message, element, { message: message.toObject(false), canDelete });
  return element;
}
