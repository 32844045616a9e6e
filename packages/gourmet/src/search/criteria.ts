import { boundedText, z } from "@kumiki/core/toolset";
import { FEATURES } from "../shop/amenities.js";

export const words = boundedText(200).trim().min(1, "must not be blank");
const optionalWords = boundedText(200).trim().optional();

export const count = z.int().min(1).max(100).default(10).describe("How many shops");

export const criteriaInput = {
  keyword: optionalWords.describe("Japanese words, all in the name, address or slogan"),
  station: optionalWords.describe("Search around this station, named in Japanese: 浜松町"),
  area: optionalWords.describe(
    "Prefecture, city or district in Japanese. With station, says which one is meant",
  ),
  lat: z.number().min(-90).max(90).optional().describe("Or around this latitude"),
  lng: z.number().min(-180).max(180).optional().describe("Longitude"),
  radius_m: z.number().min(1).max(3000).optional().describe("Metres from station or lat/lng; default 1000"),
  genre: optionalWords.describe("In Japanese, English or Korean: 居酒屋, italian, 라멘"),
  budget_min: z.number().min(0).optional().describe("Lowest dinner price"),
  budget_max: z.number().min(1).optional().describe("Highest dinner price, yen per person"),
  party_size: z.int().min(1).max(10_000).optional().describe("People"),
  features: z
    .array(z.enum(FEATURES))
    .optional()
    .describe(
      "All are required. free_drink/free_food: all-you-can; charter: whole venue; midnight: after 23:00",
    ),
  open_at: optionalWords.describe("Taking orders then, in Japan time: 2027-01-15T19:00"),
};

export type Criteria = z.output<z.ZodObject<typeof criteriaInput>> & { name?: string | undefined };

export type SearchRequest = Criteria & { count: number; cursor?: string | undefined };
