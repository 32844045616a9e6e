// What the DuckDB child process does.
export { drawQuery } from "../chart/job.js";
export { exportQuery } from "../export/job.js";
export { deriveTable } from "../load/derive.js";
export { finishTable } from "../load/finish.js";
export { stageBatches } from "../load/stage.js";
export { answerQuery } from "../sql/answer.js";
export { openSpare } from "../sql/database.js";
export { readRange } from "../sql/read-range.js";
