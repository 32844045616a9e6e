/** Why the system would not give us a file, without its absolute path. */
export function whyUnreadable({ code, path = "", message }: NodeJS.ErrnoException): string {
  if (code === "ENOENT" && path.includes("\ufffd")) return "has a name that is not UTF-8; rename it";
  if (code === "EACCES" || code === "EPERM") return "cannot be read: permission denied";
  return `cannot be read: ${message.replace(/, \w+ '.*/s, "")}`;
}
