/** A document id derived from a seed. Every client derives the same id, so the document is created only once. */
export function derivedId(seed: string): string {
  // FNV-1a, 64 bits: the platform's own hashes are asynchronous, and missing on plain http.
  let hash = 0xcbf29ce484222325n;
  for (const letter of seed) hash = BigInt.asUintN(64, (hash ^ BigInt(letter.codePointAt(0) ?? 0)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}
