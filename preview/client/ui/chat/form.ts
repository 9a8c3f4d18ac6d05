import { confirm } from "../../applications/api/dialog.ts";
import { h, iconButton } from "../../applications/dom.ts";
import { attempt } from "../../applications/notifications.ts";
import { CONFIG, game, generation, Hooks } from "../../core/index.ts";
import { toMarkup } from "./commands.ts";
import { chooseMode, currentMode, MODE_CHOICES } from "./modes.ts";

function drawModes(): HTMLElement {
  const buttons = Object.entries(MODE_CHOICES).map(([name, { id, label, icon }]) =>
    iconButton(icon, label, {
      value: id,
      "data-mode": name,
      onclick: () => attempt(() => chooseMode(id)),
    }),
  );
  const mark = (): void => {
    for (const button of buttons) button.ariaPressed = String(button.value === currentMode());
  };
  mark();
  Hooks.on("clientSettingChanged", mark);
  return h("div", { id: "roll-privacy", role: "group", "aria-label": "Who sees your rolls" }, buttons);
}

async function clearLog(): Promise<void> {
  if (!(await confirm("Clear Chat Log", "Delete every message, for everyone?"))) return;
  await CONFIG.ChatMessage.documentClass.deleteDocuments(game.messages.map(({ id }) => id));
}

/** The roll modes and the input. What could not be sent is put back, to be corrected. */
export function drawChatForm(send: (message: string) => Promise<unknown>): HTMLElement {
  const placeholder = "Type a message, or /r 2d6";
  const input = h("textarea", { id: "chat-message", rows: 2, placeholder, "aria-label": "Chat message" });
  let last = "";
  const submit = async (text: string): Promise<void> => {
    last = text;
    input.value = "";
    try {
      // The input of v14 is a rich text editor.
      await send(generation === 13 ? text : `<p>${toMarkup(text)}</p>`);
    } catch (error) {
      input.value ||= text;
      throw error;
    }
  };
  input.addEventListener("keydown", (event) => {
    if (event.key === "ArrowUp") input.value ||= last;
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    if (input.value.trim()) attempt(() => submit(input.value.trim()));
  });
  const clear = game.user.isGM && iconButton("trash", "Clear Chat Log", { onclick: () => attempt(clearLog) });
  return h("div", { class: "chat-form" }, h("div", { id: "chat-controls" }, drawModes(), clear), input);
}
