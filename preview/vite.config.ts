import { defineConfig } from "vite";

export default defineConfig({
  root: import.meta.dirname,
  base: "./",
  build: {
    outDir: "../dist/preview",
    emptyOutDir: true,
    target: "es2023",
    // Hooks and stored rolls are named after classes.
    minify: false,
    chunkSizeWarningLimit: 2000,
  },
});
