import type { Data } from "../../../common/objects.ts";
import { uiBridge } from "../globals.ts";
import { unimplemented } from "../strict.ts";
import type { DataField } from "./field.ts";

export function inputFor(field: DataField, config: Data): HTMLElement {
  return uiBridge.fieldInput?.(field, config) ?? unimplemented("DataField#toInput");
}

export function formGroupFor(field: DataField, groupConfig: Data, inputConfig: Data): HTMLElement {
  return uiBridge.fieldFormGroup?.(field, groupConfig, inputConfig) ?? unimplemented("DataField#toFormGroup");
}
