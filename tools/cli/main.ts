#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { runCommand } from "../failure.ts";
import { layoutOf } from "../layout.ts";
import { manifest } from "../manifest.ts";
import { parseCommand, USAGE } from "./arguments.ts";
import { systemsFolder } from "./data-folder.ts";
import { installSystem } from "./install.ts";

// The bundle lies in dist/cli/, beside everything that it serves and installs.
const layout = layoutOf(fileURLToPath(new URL("..", import.meta.url)));

await runCommand(async () => {
  const command = parseCommand(process.argv.slice(2), process.env);
  switch (command.name) {
    case "help":
      console.log(USAGE);
      break;
    case "version":
      console.log(manifest.version);
      break;
    case "install": {
      const folder = await installSystem(layout.systemDir, systemsFolder(command.folder));
      console.log(`Installed ${manifest.title} ${manifest.version} in ${folder}`);
      console.log("Restart Foundry, then choose this system when you create a world.");
      break;
    }
    case "convert":
      await (await import("./convert.ts")).runConvert(command.file, layout);
      break;
    case "preview": {
      // Loaded late, so that `install` also works where the server's native module does not.
      const { runPreview } = await import("./preview.ts");
      await runPreview(command, layout);
      break;
    }
  }
});
