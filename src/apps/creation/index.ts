import { SYSTEM_ID } from "../../foundry/system";
import { isRunner, registerActorControls } from "../sheets/actor/registry";
import { editableHandlers } from "../sheets/common";
import { openBuilder } from "./open";

registerActorControls({
  clicks: editableHandlers({ openBuilder: (sheet) => openBuilder(sheet.document) }),
  headerButton({ document: actor, isEditing }) {
    const hasDraft = Boolean(foundry.utils.getProperty(actor, `flags.${SYSTEM_ID}.draft`));
    const label = hasDraft ? "SR6.Builder.resume" : "SR6.Builder.open";
    return isRunner(actor) && (isEditing || hasDraft) && { action: "openBuilder", icon: "tool", label };
  },
});
