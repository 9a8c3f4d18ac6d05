/** A document's data, as Foundry stores it. */
export interface DocumentSource {
  _id?: string;
  name: string;
  type: string;
  system: Record<string, unknown>;
  items?: DocumentSource[];
  [field: string]: unknown;
}
