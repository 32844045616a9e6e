import { type Finding, type HttpClient, messageOf } from "@kumiki/core/toolset";
import type { Recipients } from "../recipients.js";
import { profileOf } from "./people.js";
import { statusOf } from "./status.js";

export async function checkAccount(api: HttpClient, signal: AbortSignal): Promise<Finding> {
  const { account, quota } = await statusOf(api, signal);
  return {
    level: quota.left === 0 ? "warn" : "ok",
    message: `LINE accepts the token of ${account.displayName}. Messages left this month: ${quota.left}.`,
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
