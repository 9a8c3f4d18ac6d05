/** A problem that the user can put right. It is printed as its message, without a stack. */
export class Failure extends Error {
  override name = "Failure";
}

/** The `code` of a Node system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs the body of a command, and turns what it throws into a message and a non-zero exit code. */
export async function runCommand(body: () => Promise<void> | void): Promise<void> {
  try {
    await body();
  } catch (error) {
    const isExpected = error instanceof Failure || codeOf(error)?.startsWith("ERR_PARSE_ARGS");
    console.error(isExpected ? `Error: ${messageOf(error)}` : error);
    process.exitCode = 1;
  }
}
