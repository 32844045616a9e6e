import { library } from "../../tooling/tsup.js";

export default library({
  entry: [
    "src/{index,toolset,testing,internal}.ts",
    "src/{text,subprocess}/index.ts",
    "src/text/internal.ts",
  ],
});
