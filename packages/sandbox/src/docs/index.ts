export { startDocsApi } from "./api.js";
export { createSampleDocuments } from "./folder.js";
