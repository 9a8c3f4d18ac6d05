import "@league-of-foundry-developers/foundry-vtt-types";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
}
