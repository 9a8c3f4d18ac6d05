/** Receives the entries that the user picks, in place of a buyer. The character builder is one. */
export interface BrowserPicker {
  takes(type: string, documentName: string): boolean;
  add(uuid: string): Promise<void>;
  /** The remaining nuyen and budgets, or undefined once the picker accepts no more entries. */
  state(): { nuyen: number; budgets: { label: string; left: string; isOver: boolean }[] } | undefined;
}
