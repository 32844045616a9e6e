// What a child process needs. Nothing here may load zod, so that a child starts quickly.
export { messageOf, ToolError } from "../errors.js";
export { pageOf, RESULT_BUDGET, sizeOf, takeFitting } from "../json/size.js";
export { parseJson } from "../json/values.js";
export { decodeText } from "../text/decode.js";
export { type SubprocessEntry, subprocessEntry } from "./child.js";
