// Types for the Vite features in use. Vite's own types would pull in Node's.

declare module "*.scss";

interface ImportMeta {
  glob<Module>(patterns: string[], options: { query: string; import: string; eager: true }): Record<string, Module>;
}
