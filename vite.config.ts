import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  publicDir: false,
  build: {
    // Foundry 14's desktop app is the oldest browser that runs the system.
    target: "chrome146",
    sourcemap: true,
    modulePreload: false,
    cssCodeSplit: false,
    assetsInlineLimit: 0,
    // The encoding detector is 1.2 MB, and is fetched only when a file is imported.
    chunkSizeWarningLimit: 1300,
    reportCompressedSize: false,
    rolldownOptions: {
      input: "src/main.ts",
      // Lazy chunks must not import the entry, which would run twice if a host gave its URL a query.
      preserveEntrySignatures: "strict",
      output: {
        // Foundry stores rolls and sheet choices under their class names.
        keepNames: true,
        entryFileNames: "triweave.js",
        chunkFileNames: "chunks/[name]-[hash].js",
        assetFileNames: ({ names }) =>
          names.some((name) => name.endsWith(".css")) ? "triweave.css" : "fonts/[name][extname]",
      },
    },
  },
});
