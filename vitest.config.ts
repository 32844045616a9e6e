import { configDefaults, defineConfig } from "vitest/config";

const conditions = ["@kumiki/source"];
const services = "**/*.services.test.ts";

export default defineConfig({
  ssr: { resolve: { conditions } },
  test: {
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: "default", exclude: [...configDefaults.exclude, services] } },
      { extends: true, test: { name: "services", include: [services], fileParallelism: false } },
    ],
  },
});
