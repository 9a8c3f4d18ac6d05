// Runs of fields that nearly every card has. A message stores such a run as a row of values, under the row's name: `"x": 3,
// "y": 4, "z": 0, "overhang": 0` becomes `"@spot": [3, 4]`. Stored cards depend on these rows, so never change one.

/** Marks a field whose value the row stores. Any other field has the fixed value given here, which is not stored. */
const _ = Symbol("blank");

/** If several rows match, the first one is used. */
const ROWS: Record<string, Record<string, unknown>> = {
  // Participants.
  actor: { img: _, owners: _, edgeRoom: _, edgeQuota: _ },
  teamed: { owners: _, edgeRoom: _, edgeQuota: _, purse: _ },
  party: { owners: _, edgeRoom: _, edgeQuota: _ },
  grunt: { body: _, agility: _, willpower: _, awake: _, single: true, softening: _, nerve: _ },
  victim: { body: _, agility: _, willpower: _, awake: _ },
  rated: { uuid: _, rating: _ },
  spot: { x: _, y: _, z: 0, overhang: 0 },
  ratings: { attack: _, defense: _ },

  // Tests and their rolls.
  specialized: { label: _, skill: _, specialization: _, attributes: _, tags: _, extra: [] },
  skill: { label: _, skill: _, attributes: _, tags: _ },
  defense: { label: { key: "SR6.Test.defense" }, attributes: ["reaction", "intuition"], tags: _ },
  test: { label: _, attributes: _, tags: _ },
  dodgeOrFullDefense: {
    reactions: [
      { id: "dodge", trait: "athletics" },
      { id: "fullDefense", trait: "willpower" },
    ],
  },
  roll: { prompt: _, method: "roll", pool: _, base: _, dice: _, awards: [] },
  awardedRoll: { prompt: _, method: "roll", pool: _, base: _, dice: _, awards: _ },
  part: { label: _, value: _ },

  // What an action costs and does.
  change: { key: _, uuid: _, change: _ },
  round: { type: "round", round: _, major: _, minor: _, action: _ },
  damage: { value: _, track: _ },
  weapon: { gel: false, trip: false, weapon: _, strength: _ },
  counted: { name: _, count: _ },
  status: { name: _, status: _ },
  range: { weapon: _, range: _, metres: _ },
  result: { lines: _, outcome: _ },

  // The Matrix.
  persona: { kind: _, mode: _, deviceRating: _, overwatch: _, inside: _, intruders: _, crashed: _, attributes: _ },
  spread: { attack: _, sleaze: _, dataProcessing: _, firewall: _ },
  device: { name: _, left: _, formatted: false },
  online: { awake: _, edge: _, keeper: _, hacked: _, running: _, statuses: _ },
  programs: { payload: _, frailty: _, filter: _, defuse: _, grip: _ },
  link: { access: _, origin: _, device: _, probes: _, backdoor: _, until: _, sight: _, searched: _, found: _ },
};

export type FieldEntry = [key: string, value: unknown];

const BY_NAME = new Map(Object.entries(ROWS).map(([name, fields]) => [name, Object.entries(fields)]));

/** The row that matches the entries from `start` on, and how many entries it covers. The fields must be in the row's order. */
export function rowAt(
  entries: FieldEntry[],
  start: number,
): { name: string; values: unknown[]; length: number } | undefined {
  const fits = ([key, usual]: FieldEntry, index: number): boolean => {
    const [own, value] = entries[start + index] ?? [];
    return own === key && (usual === _ || JSON.stringify(value) === JSON.stringify(usual));
  };
  for (const [name, fields] of BY_NAME) {
    if (!fields.every(fits)) continue;
    const values = fields.flatMap(([, usual], index) => (usual === _ ? [entries[start + index]?.[1]] : []));
    return { name, values, length: fields.length };
  }
  return undefined;
}

/** Expands a row's values into its fields. Undefined if no row has this name. */
export function expandRow(name: string, values: unknown[]): FieldEntry[] | undefined {
  let next = 0;
  return BY_NAME.get(name)?.map(([key, usual]) => [key, usual === _ ? values[next++] : copyOf(usual)]);
}

function copyOf(usual: unknown): unknown {
  return typeof usual === "object" ? JSON.parse(JSON.stringify(usual)) : usual;
}
