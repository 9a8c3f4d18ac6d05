import { defineConfig, type Plugin } from "vite";

const CLASSES = { class: true, function: false };

/** A bundled template needs no comments or indentation. It is a quoted string by now, and keeps its line breaks, which part words. */
const leanTemplates: Plugin = {
  name: "leanTemplates",
  transform: {
    filter: { id: /\.hbs\?raw$/ },
    handler: (code) => code.replace(/{{!--.*?--}}/g, "{{!}}").replace(/\\n +/g, "\\n"),
  },
};

export default defineConfig({
  // Foundry can be served under a prefix, so every address in the output is relative.
  base: "./",
  publicDir: false,
  plugins: [leanTemplates],
  build: {
    outDir: "dist/system",
    // The compendiums and the art lie in the same folder.
    emptyOutDir: false,
    target: "es2023",
    // An older target would rewrite light-dark() into variables that only work beside a color-scheme of our own.
    cssTarget: ["chrome123", "firefox127", "safari17.5"],
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "shadowrun6e.js", cssFileName: "shadowrun6e" },
    rolldownOptions: {
      optimization: { inlineConst: { mode: "all", pass: 3 } },
      output: {
        // Library mode would leave the white space in.
        // Foundry stores rolls and sheet choices by class name.
        minify: { compress: { keepNames: CLASSES }, mangle: { toplevel: true, keepNames: CLASSES }, codegen: true },
        comments: false,
        topLevelVar: false,
        // Left alone, whatever these share with a window that loads later would be a request of its own.
        codeSplitting: {
          groups: [
            { name: "start", priority: 2, tags: ["$initial"] },
            // Other windows share these with the two below, and must not load those for them.
            { name: "fields", priority: 1, test: /(schema|choice|power)-fields/ },
            { name: "live-window", priority: 1, test: /common\/live-window/ },
            { name: "fr", priority: 1, test: /lang\/names\/(de|fr)\.json/ },
            // Each subsystem has a small file for these two windows, which would otherwise be a request each.
            { name: "browser", test: /src\/apps\/(browser\/|[\w-]+\/browser-columns)/ },
            {
              name: "item-form",
              test: /src\/apps\/(sheets\/item\/(item|modifier|rating)-|[\w-]+\/(item-forms|physical-form))/,
            },
          ],
        },
        // The entry file only imports the start-up chunk, by a name that stays, so a copy in a proxy's cache still works.
        chunkFileNames: ({ name }) => (name === "start" ? "chunks/start.js" : "chunks/[name]-[hash].js"),
        assetFileNames: ({ names }) =>
          names.some((name) => name.endsWith(".woff2")) ? "assets/fonts/[name][extname]" : "[name][extname]",
      },
    },
  },
});
