import { defineConfig } from "vite";

export default defineConfig({
  // Foundry can be served under a prefix, so every address in the output is relative.
  base: "./",
  publicDir: false,
  build: {
    outDir: "dist/system",
    // The compendiums and the art lie in the same folder.
    emptyOutDir: false,
    target: "es2023",
    // An older target would rewrite light-dark() into variables that only work beside a color-scheme of our own.
    cssTarget: ["chrome123", "firefox127", "safari17.5"],
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "shadowrun6e.js", cssFileName: "shadowrun6e" },
    rolldownOptions: {
      output: {
        // Library mode would leave the white space in.
        minify: true,
        // Foundry stores rolls and sheet choices by class name.
        keepNames: true,
        chunkFileNames: "chunks/[name]-[hash].js",
        assetFileNames: ({ names }) =>
          names.some((name) => name.endsWith(".woff2")) ? "assets/fonts/[name][extname]" : "[name][extname]",
      },
    },
  },
});
