export { createTestClient, type TestClient, type TestClientOptions } from "./sdk/in-process.js";
export { connectClient, type ConnectedClient } from "./sdk/test-client.js";
