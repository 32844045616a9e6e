import { cutToSize } from "../json/fit.js";
import { fitsIn, RESULT_LIMIT, sizeOf } from "../json/size.js";
import type { Stage } from "./call.js";
import { dataOf, SAMPLE_NOTICE, withData } from "./result.js";

/** Cuts a result that is over the limit, and says what was cut and how to get the rest. */
export function fitToSize(whenCut: string | undefined, sample: boolean): Stage {
  const limit = RESULT_LIMIT - (sample ? sizeOf({ sampleData: SAMPLE_NOTICE }) : 0);
  return async (call, next) => {
    const result = await next();
    const data = dataOf(result);
    if (data === undefined || (typeof data === "string" ? data.length <= limit : fitsIn(data, limit)))
      return result;
    return withData(result, cutToSize(data, call.state.asked ? "The whole of it will be used." : whenCut));
  };
}
