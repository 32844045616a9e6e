import { type Finding, type HttpClient, messageOf } from "@kumiki/core/toolset";
import type { Recipients } from "../recipients.js";
import { profileOf } from "./people.js";
import { botOf, quotaOf } from "./status.js";

export async function checkAccount(api: HttpClient, signal: AbortSignal): Promise<Finding> {
  const { displayName } = await botOf(api, signal);
  const left = await quotaOf(api, signal).then(
    (quota) => quota.left,
    (error: unknown) => `unknown (${messageOf(error)})`,
  );
  return {
    level: left === 0 ? "warn" : "ok",
    message: `LINE accepts the token of ${displayName}. Messages left this month: ${left}.`,
  };
}

export async function checkDefaultUser(
  api: HttpClient,
  recipients: Recipients,
  signal: AbortSignal,
): Promise<Finding> {
  try {
    await profileOf(api, recipients.one(undefined), signal);
    return { level: "ok", message: "LINE_DEFAULT_USER_ID can be reached." };
  } catch (error) {
    return { level: "warn", message: `LINE_DEFAULT_USER_ID may not be reachable. ${messageOf(error)}` };
  }
}
