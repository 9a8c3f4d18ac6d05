import { cp } from "node:fs/promises";
import { join } from "node:path";
import { inProject } from "../project.ts";

/** Our own terms, and those of everything by others that the system ships. */
const LICENSES = {
  LICENSE: "LICENSE",
  "NOTICE.md": "NOTICE.md",
  "licenses/chakra-petch.txt": "node_modules/@fontsource/chakra-petch/LICENSE",
  "licenses/ibm-plex-sans.txt": "node_modules/@fontsource-variable/ibm-plex-sans/LICENSE",
  "licenses/tabler-icons.txt": "node_modules/@tabler/icons/LICENSE",
  "licenses/valibot.txt": "node_modules/valibot/LICENSE.md",
  "licenses/es-toolkit.txt": "node_modules/es-toolkit/LICENSE",
  "licenses/exodus-bytes.txt": "node_modules/@exodus/bytes/LICENSE",
  "licenses/parse-xml.txt": "node_modules/@rgrove/parse-xml/LICENSE",
  "licenses/game-icons.txt": "tools/build/game-icons.txt",
};

export async function copyLicenses(systemDir: string): Promise<void> {
  for (const [target, source] of Object.entries(LICENSES)) await cp(inProject(source), join(systemDir, target));
}
