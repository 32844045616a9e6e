import { configDefaults, defineConfig } from "vitest/config";

const conditions = ["@kumiki/source"];
const services = "**/*.services.test.ts";
// Its test runs in the projects that `kumiki new` makes from it.
const template = "apps/kumiki/template/**";

export default defineConfig({
  ssr: { resolve: { conditions } },
  test: {
    silent: "passed-only",
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: "default", exclude: [...configDefaults.exclude, services, template] } },
      { extends: true, test: { name: "services", include: [services], fileParallelism: false } },
    ],
  },
});
