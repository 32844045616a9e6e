import { z } from "@kumiki/core/toolset";

export const query = z.string().trim().min(1);

export const offset = z.number().min(0).multipleOf(1).default(0).describe("A previous call's nextOffset");
