export { internalDocs } from "./internal/toolset.js";
export { microsoftLearn } from "./learn/toolset.js";
