// Runs the named scripts of package.json at once, prints each one's output whole, and fails if any of them does.
import { exec } from "node:child_process";
import { Failure, runCommand } from "./failure.ts";

function passes(script: string): Promise<boolean> {
  return new Promise((resolve) => {
    exec(`npm run ${script}`, { maxBuffer: Infinity }, (error, stdout, stderr) => {
      process.stdout.write(stdout);
      process.stderr.write(stderr);
      resolve(!error);
    });
  });
}

await runCommand(async () => {
  const scripts = process.argv.slice(2);
  const passed = await Promise.all(scripts.map(passes));
  const failed = scripts.filter((_, index) => !passed[index]);
  if (failed.length > 0) throw new Failure(`These failed: ${failed.join(", ")}.`);
});
