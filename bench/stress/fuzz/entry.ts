import { subprocessEntry } from "@kumiki/core/subprocess";

export default subprocessEntry(import.meta.url, () => import("./jobs.js"));
