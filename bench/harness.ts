export { interleave, median, percentile, throughput, timed } from "./lib/measure.js";
export { installPeer, modernNode, testData } from "./lib/outside.js";
export { report } from "./lib/report.js";
export { app, type Launch, measureStart, type Running, start } from "./lib/stdio-server.js";
