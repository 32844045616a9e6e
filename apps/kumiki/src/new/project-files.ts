const asJson = (value: unknown) => `${JSON.stringify(value, undefined, 2)}\n`;

export const CORE_TARBALL = "kumiki-core.tgz";

/** The files that cannot sit in the template, because npm or this repository's own tools would act on them. */
export const projectFiles = (name: string): Record<string, string> => ({
  "package.json": asJson({
    name,
    version: "0.1.0",
    type: "module",
    engines: { node: ">=20.19" },
    exports: "./dist/index.js",
    bin: { [name]: "dist/server.js" },
    files: ["dist", "!dist/**/*.test.*"],
    scripts: {
      build: "tsc",
      dev: "tsx src/server.ts",
      start: "tsc && node dist/server.js",
      test: "tsc && cd dist && node --test",
      prepack: "tsc",
    },
    peerDependencies: { "@kumiki/core": "*" },
    devDependencies: {
      "@kumiki/core": `file:vendor/${CORE_TARBALL}`,
      "@types/node": "^20.19.43",
      tsx: "^4.23.18",
      typescript: "^7.1.2",
    },
  }),
  "tsconfig.json": asJson({
    compilerOptions: {
      target: "es2023",
      module: "nodenext",
      types: ["node"],
      strict: true,
      skipLibCheck: true,
      declaration: true,
      rootDir: "src",
      outDir: "dist",
    },
    include: ["src"],
  }),
  ".gitignore": "node_modules\ndist\n.env\n",
});
