import type { Icon } from "../../rules/items/icon";
import { itemModel } from "../items/common";

/** A Matrix file. The item's description holds the file's contents. */
export class FileData extends itemModel("file") {
  get icon(): Icon {
    const plain = { notable: false, wireless: true, apart: false, rating: 0, damage: 0, state: "" } as const;
    return { ...this.matrix, ...plain, kind: "file", ...this.identity, uuid: this.parent.uuid };
  }
}
