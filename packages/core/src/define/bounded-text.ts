import { z } from "zod";

/**
 * A text argument whose limit only stops absurd input. The limit is enforced, but left out of the tool list, where
 * it would cost every conversation some characters and tell a model nothing.
 */
export const boundedText = (most: number): z.ZodString => z.string().max(most).meta({ maxLength: undefined });
