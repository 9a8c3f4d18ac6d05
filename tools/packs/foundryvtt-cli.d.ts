// The package ships no types.
declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(sourceDir: string, packDir: string): Promise<void>;
}
