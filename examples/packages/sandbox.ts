import { createTestClient } from "@kumiki/core/testing";
import { line } from "@kumiki/line";
import { startLine } from "@kumiki/sandbox/line";

const standIn = await startLine();
const kumiki = await createTestClient([line()], { env: standIn.env });

await kumiki.call("line_send_message", { message: "Lunch is at noon." });
console.log(standIn.delivered[0]?.messages);

await Promise.all([kumiki.close(), standIn.close()]);
