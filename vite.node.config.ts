import { defineConfig } from "vite";

/** The library and the command. They share one copy of the core, and import the package's dependencies. */
export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    target: "node20.19",
    outDir: "dist/node",
    rolldownOptions: { input: { index: "src/index.ts", cli: "src/cli/cli.ts" } },
  },
});
