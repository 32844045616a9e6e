/** In hexadecimal. Importing `node:crypto` at the top would cost every start a few milliseconds. */
export const sha256 = (text: string): string => process.getBuiltinModule("node:crypto").hash("sha256", text);
