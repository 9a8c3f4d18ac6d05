import { takesKeys } from "./dom.ts";

export class KeyboardManager {
  static MODIFIER_KEYS = { CONTROL: "Control", SHIFT: "Shift", ALT: "Alt" };

  static MODIFIER_CODES: Record<string, string[]> = {
    Alt: ["AltLeft", "AltRight"],
    Control: ["ControlLeft", "ControlRight", "MetaLeft", "MetaRight"],
    Shift: ["ShiftLeft", "ShiftRight"],
  };

  downKeys = new Set<string>();

  constructor() {
    window.addEventListener("keydown", (event) => this.downKeys.add(event.code), { capture: true });
    window.addEventListener("keyup", (event) => this.downKeys.delete(event.code), { capture: true });
    window.addEventListener("blur", () => this.downKeys.clear());
  }

  get hasFocus(): boolean {
    return takesKeys(document.activeElement);
  }

  isModifierActive(modifier: string): boolean {
    const codes = KeyboardManager.MODIFIER_CODES[modifier];
    if (!codes) throw new Error(`"${modifier}" is not one of KeyboardManager.MODIFIER_KEYS`);
    return codes.some((code) => this.downKeys.has(code));
  }
}
