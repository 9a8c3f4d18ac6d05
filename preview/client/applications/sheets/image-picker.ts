import { CONFIG, game } from "../../core/index.ts";
import { DialogV2 } from "../api/dialog.ts";
import { closest, formRow, h } from "../dom.ts";

/** There is no file browser, so the choice is among the pictures that the world and the packs already use. */
function knownImages(): string[] {
  const indexed = game.packs.contents.flatMap((pack) => pack.index.contents);
  const users = [...game.actors, ...game.items, ...indexed, ...CONFIG.statusEffects];
  return [...new Set(users.map(({ img }) => img).filter((img) => typeof img === "string"))];
}

/** Asks for an image's path. Resolves to null if the user closes the picker. */
export async function pickImage(current: string): Promise<string | null> {
  const drawChoice = (src: string): HTMLElement =>
    h("button", { type: "button", value: src, "aria-label": src }, h("img", { src, alt: "", loading: "lazy" }));
  const gallery = h("div", { class: "image-gallery" }, knownImages().map(drawChoice));
  const path = formRow("Path", h("input", { type: "text", name: "path", value: current }));
  const picked = await DialogV2.prompt({
    window: { title: "Choose an Image" },
    content: h("div", {}, gallery, path),
    ok: { label: "Select", callback: (_event, { form }) => form?.querySelector("input")?.value },
    render: (_event, { element }) =>
      element.addEventListener("click", (event) => {
        const choice = closest(event, ".image-gallery button")?.getAttribute("value");
        const input = element.querySelector("input");
        if (choice && input) input.value = choice;
      }),
  });
  return typeof picked === "string" ? picked : null;
}
