export { api } from "./api/toolset.js";
export { database } from "./database/toolset.js";
export { directory } from "./directory/toolset.js";
