// A Genesis "Foundry" export made to order.

export const gear = (name: string, data: object) => ({ name, type: "gear", data });

/** An attribute is its natural rating and its augmented one. Those that are left out are 3. */
export function genesis({ name = "Kestrel", metatype = "Human", items = [], skills = {}, more = {}, ...given }) {
  const ratings = ["bod", "agi", "rea", "str", "wil", "log", "int", "cha", "mag"].map((id) => {
    const [base, pool = base] = given[id] ?? [id === "mag" ? 0 : 3];
    return [id, { base, mod: pool - base, pool }];
  });
  const data = { attributes: Object.fromEntries(ratings), edge: { value: 4, max: 4 }, metatype, skills, ...more };
  return JSON.stringify({ name, type: "Player", data, items }, null, 1);
}
