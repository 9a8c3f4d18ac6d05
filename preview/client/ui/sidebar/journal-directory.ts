import { game, type WorldCollection } from "../../core/index.ts";
import { DocumentDirectory } from "./directories.ts";

export class JournalDirectory extends DocumentDirectory {
  static override tabName = "journal";

  get collection(): WorldCollection {
    return game.journal;
  }
}
