import project from "../package.json" with { type: "json" };
import system from "../system.json" with { type: "json" };

/** The manifest as it ships. The version is written in package.json alone. */
export const manifest = { ...system, version: project.version };
