/** What the page shows when there is no table to draw. */
import { escapeHTML } from "./utils/text.ts";

function show(heading: string, body: string): void {
  document.body.innerHTML = `<main class="preview-notice"><h1>${escapeHTML(heading)}</h1>${body}</main>`;
}

export function showJoin(title: string, userNames: string[]): void {
  const links = userNames.map((name) => `<li><a href="?user=${encodeURIComponent(name)}">${escapeHTML(name)}</a></li>`);
  show(
    title,
    `<p>This is a preview table: a small stand-in for Foundry VTT, not Foundry itself.
      Choose who to join as. Each tab can be a different user.</p>
    <ul>${links.join("")}</ul>`,
  );
}

export function showFailure(error: Error): void {
  show("The preview table could not start", `<p role="alert">${escapeHTML(error.message)}</p>`);
}
