import { z } from "@kumiki/core/toolset";

export const query = z.string().trim().min(1);

export const offset = z.int().min(0).default(0).describe("A result's nextOffset");
