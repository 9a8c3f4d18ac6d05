/** Fetches a file by its path from the table's root, which lies under a route prefix. */
export async function fetchText(path: string): Promise<string> {
  if (path.startsWith("/")) throw new Error(`"${path}" starts with a slash, which fails under a route prefix.`);
  const response = await fetch(path);
  if (!response.ok) throw new Error(`Could not load "${path}": ${response.status} ${response.statusText}`);
  return response.text();
}

export async function fetchTemplate(path: string): Promise<string> {
  if (!/\.(hbs|handlebars|html)$/.test(path)) throw new Error(`"${path}" does not have a template's extension.`);
  return fetchText(path);
}
