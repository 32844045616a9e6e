import { z } from "@kumiki/core/toolset";

export const recipient = z.string().optional().describe("User or group ID; omit for the default user");

export const offset = z.int().min(0).max(1e6).optional().describe("A result's next_offset");
