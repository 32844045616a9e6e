packages:
  - apps/*
  - packages/*
  - examples
  - bench

allowBuilds:
  "@photostructure/sqlite": false
  esbuild: false

overrides:
  # Only its CMap files are used.
  "pdfjs-dist>@napi-rs/canvas": "-"
  "@hono/node-server": ^1.19.9
