import { z } from "@kumiki/core/toolset";

export const recipient = z.string().optional().describe("User or group, if not the default");

export const offset = z.int().min(0).max(1e6).optional().describe("From next_offset");
