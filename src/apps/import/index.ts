import { registerSidebarButton } from "../common/sidebar";
import { isRunner, registerActorControls } from "../sheets/actor/registry";
import { editableHandlers } from "../sheets/common";
import { openImport } from "./open";

const label = "SR6.Import.open";

registerSidebarButton({
  hook: "renderActorDirectory",
  label,
  icon: "fa-solid fa-file-import",
  onClick: () => openImport(),
});

registerActorControls({
  clicks: editableHandlers({ openImport: (sheet) => openImport(sheet.document) }),
  headerButton: ({ document: actor, isEditing }) =>
    isRunner(actor) && isEditing && { action: "openImport", icon: "file-import", label },
});
