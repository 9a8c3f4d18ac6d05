import type { Icon } from "../../rules/matrix/network";
import { fieldPerKey, flag, number, receiptsSchema, text } from "../fields";
import { commonSchema, ItemData } from "../items/common";

function schema() {
  return {
    ...commonSchema(),
    matrix: new foundry.data.fields.SchemaField({
      encryption: number(),
      /** The rating of the file's data bomb. `deletes` says whether the bomb also destroys the file. */
      bomb: number(),
      deletes: flag(false),
      silent: flag(false),
      note: text(),
    }),
    tallies: fieldPerKey(["marks"], receiptsSchema),
  };
}

/** A Matrix file. The item's description holds the file's contents. */
export class FileData extends ItemData<ReturnType<typeof schema>> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  get icon(): Icon {
    const { id, uuid, name, img } = this.parent;
    const plain = { notable: false, wireless: true, apart: false, rating: 0, damage: 0, state: "" } as const;
    return { ...this.matrix, ...plain, kind: "file", id: id ?? "", uuid, name, img: img ?? undefined };
  }
}
