import * as v from "valibot";

/** Names for an actor's biography, by heading. */
export const lists = v.optional(v.record(v.string(), v.array(v.string())), {});

function escapeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

export function paragraphsOf(lines: readonly string[]): string {
  return lines.map((line) => `<p>${escapeHtml(line)}</p>`).join("");
}

export function biographyOf(headed: v.InferOutput<typeof lists>): string {
  const sections = Object.entries(headed).map(([heading, names]) => {
    const rows = names.map((name) => `<li>${escapeHtml(name)}</li>`);
    return `<h3>${escapeHtml(heading)}</h3><ul>${rows.join("")}</ul>`;
  });
  return sections.join("");
}
