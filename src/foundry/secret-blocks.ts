// Foundry shows a secret block to whoever owns its document, so secret blocks must be removed from a copy for a new owner.

import { storedAs } from "./casts";

type Ownable = SR6Actor | SR6Item;

function withoutSecretBlocks(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  const secrets = body.querySelectorAll("section.secret:not(.revealed)");
  for (const secret of secrets) secret.remove();
  return secrets.length > 0 ? body.innerHTML : html;
}

/** A copy of any data, with the secret blocks removed from every string in it. */
export function withoutSecrets<Data extends object>(data: Data): Data {
  const json = JSON.stringify(data, (_key, value: unknown) =>
    typeof value === "string" && value.includes("<section") ? withoutSecretBlocks(value) : value,
  );
  return storedAs<Data>(JSON.parse(json));
}

/** Prepares `original`'s data for `receiver`. Secret blocks stay only if all of the receiver's players could read them before. */
export function copyFor<Data extends object>(receiver: Ownable | null, original: Ownable, data: Data): Data {
  const isNews = (user: User): boolean =>
    receiver?.testUserPermission(user, "OWNER") === true && !original.testUserPermission(user, "OWNER");
  return game.users.some((user) => !user.isGM && isNews(user)) ? withoutSecrets(data) : data;
}
