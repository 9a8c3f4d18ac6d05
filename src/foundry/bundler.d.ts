// What Vite adds to a module. Its own types would bring Node's with them.

declare module "*.scss";

interface ImportMeta {
  glob<Module>(patterns: string[], options: { query: string; import: string; eager: true }): Record<string, Module>;
}
