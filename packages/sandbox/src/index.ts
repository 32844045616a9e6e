export type { Fault, LostReply, Misbehaviour } from "./faults.js";
export type { Reply } from "./reply.js";
export {
  freePort,
  type Sandbox,
  type SandboxRequest,
  type SandboxServer,
  type Service,
  startServer,
} from "./server.js";
