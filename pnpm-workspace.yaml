packages:
  - apps/*
  - packages/*
  - examples
  - bench

allowBuilds:
  "@photostructure/sqlite": false
  esbuild: false

overrides:
  "@hono/node-server": ^1.19.9
