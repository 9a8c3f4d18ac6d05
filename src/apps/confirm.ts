import { localize } from "../foundry/localize";
import type { Text } from "../rules/text";

export async function confirm(title: Text, question: Text): Promise<boolean> {
  const answer = await foundry.applications.api.DialogV2.confirm({
    window: { title: localize(title) },
    content: `<p>${foundry.utils.escapeHTML(localize(question))}</p>`,
  });
  return answer === true;
}
