import { isUtf8 } from "node:buffer";
import { buffer } from "node:stream/consumers";
import { assertUnmasked, isRecord } from "@kumiki/core/internal";
import { type CallContext, ToolError } from "@kumiki/core/toolset";
import { type Files, openJson } from "../schema/values.js";

const MAX_UPLOAD_BYTES = 64 * 1024 * 1024;
const MAX_FILES = 100;
const LONGEST_NAME = 500;

function namesIn(value: unknown, names: Set<string>): Set<string> {
  if (typeof value !== "object" || value === null) return names;
  if (isRecord(value) && typeof value.file === "string" && value.file.length <= LONGEST_NAME)
    names.add(value.file);
  for (const member of Object.values(value)) namesIn(member, names);
  return names;
}

/**
 * Reads the files that a body may refer to. Only its schema can tell `{ "file": … }` from data of that shape, so
 * a name that cannot be opened is no error yet.
 */
export async function openFiles(body: unknown, { workbench }: CallContext): Promise<Files> {
  const files: Files = new Map();
  let room = MAX_UPLOAD_BYTES;
  for (const name of namesIn(typeof body === "string" ? openJson(body) : body, new Set())) {
    try {
      if (!workbench) throw new ToolError("this server keeps no files, so give base64");
      if (files.size >= MAX_FILES) throw new ToolError(`one request takes at most ${MAX_FILES} files`);
      const { size, mediaType, ...opened } = await workbench.openFile(name);
      if (size > room)
        throw new ToolError(`one request's files are limited to ${MAX_UPLOAD_BYTES / 1024 / 1024} MB`);
      room -= size;
      const bytes = await buffer(opened.read());
      // A text file from the API may have been masked when it was kept.
      if (isUtf8(bytes)) assertUnmasked({ [opened.name]: bytes.toString() });
      files.set(name, { name: opened.name, mediaType, bytes });
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      files.set(name, { problem: [error.message, error.advice].filter(Boolean).join(" ") });
    }
  }
  return files;
}
