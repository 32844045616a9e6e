import {
  type CallContext,
  type HttpReply,
  type KeptFile,
  messageOf,
  RESULT_BUDGET,
  rich,
  SubprocessError,
  ToolError,
  UpstreamError,
} from "@kumiki/core/toolset";
import { type Contract, replyTypesOf } from "./contract/types.js";
import type { Operation } from "./description/operations.js";
import type { Dependencies } from "./subprocess/pools.js";
import { imageTypeOf, type Unusable } from "./reply/content.js";
import { concealTextBounded, readBounded } from "./subprocess/read-reply.js";
import { headersToPass } from "./reply/headers.js";
import type { PagingContext } from "./reply/paging/find.js";
import { DO_NOT_REPEAT } from "./reply/read.js";

const MAX_IMAGE_BYTES = 3_750_000;

export interface ReplyContext extends Pick<PagingContext, "parameters" | "pageSize" | "mayHavePages"> {
  operation: Operation;
  contract: Contract;
  changes: boolean;
  select: string | undefined;
  /** The path that was asked for. */
  target: string;
  /** The reply is a file that another one linked to. */
  isDownload: boolean;
  warnings: string[];
  /** The notes for a list that has no rows. */
  ifEmpty: string[];
}

export const unusableReply = (
  { name }: Operation,
  { status }: HttpReply,
  { what, advice }: Unusable,
  changes: boolean,
) =>
  new UpstreamError(`Internal API: ${name} got HTTP ${status} with ${what}`, {
    advice,
    status,
    outcomeUnknown: changes,
  });

/** Keeps a reply as one of the caller's files. Text is masked first, as it would be in a result. */
export async function keepReply(
  reply: HttpReply,
  target: string,
  isText: boolean,
  dependencies: Dependencies,
  { workbench, signal }: CallContext,
): Promise<KeptFile & { isMasked: boolean }> {
  if (!workbench) throw new ToolError("this server keeps no files");
  const mediaType = imageTypeOf(reply.bytes) ?? (reply.mediaType || "application/octet-stream");
  const { fileNameOf } = await import("./reply/file-name.js");
  const name = fileNameOf(reply.headers["content-disposition"], target, mediaType);
  const masked =
    isText || /\.(csv|tsv|jsonl?|xml|txt)$/i.test(name)
      ? await concealTextBounded(reply, dependencies, signal)
      : undefined;
  const content = masked === undefined ? reply.bytes : Buffer.from(masked);
  return { ...(await workbench.saveFile({ name, mediaType, content })), isMasked: masked !== undefined };
}

const isAttachment = ({ headers }: HttpReply) => /^\s*attachment/i.test(headers["content-disposition"] ?? "");

/** A web page in place of a file is a sign-in page, unless it comes as a file. */
const declaredForDownload = (reply: HttpReply) =>
  reply.headers["content-disposition"] ? ["application/octet-stream"] : [];

/** The result of a call. */
export async function presentReply(
  reply: HttpReply,
  { operation, contract, changes, select, target, isDownload, warnings, ifEmpty, ...asked }: ReplyContext,
  dependencies: Dependencies,
  context: CallContext,
): Promise<unknown> {
  const { signal, workbench } = context;
  const { status, mediaType: contentType, bytes } = reply;
  const headers = headersToPass(reply, contract, operation.method === "HEAD");
  const head = { status, headers };
  if (!reply.ok || bytes.length === 0)
    return { ...head, ...(warnings.length > 0 && { note: warnings.join(" ") }) };

  const file = { ...head, contentType, bytes: bytes.length };
  /** A file that cannot be kept is no failed call, least of all after a write. */
  async function keep(isText: boolean): Promise<{ file?: string; name?: string; note?: string }> {
    if (!workbench) return {};
    try {
      const kept = await keepReply(reply, target, isText, dependencies, context);
      return {
        file: kept.file,
        name: kept.name,
        ...(kept.isMasked && { note: "The file has masked values." }),
      };
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      return { note: `It could not be kept as a file: ${messageOf(error)}` };
    }
  }
  async function asBinary(isText = false) {
    const kept = await keep(isText);
    const note = kept.file
      ? dependencies.scope.hint('Read it with read-file, or upload it as { "file": … }.')
      : "The body is binary, or too large an image, so it is not shown.";
    return { ...file, note, ...kept };
  }
  const mimeType = imageTypeOf(bytes);
  if (mimeType && bytes.length > MAX_IMAGE_BYTES) return asBinary();
  if (mimeType)
    return rich(
      { ...file, ...(await keep(false)) },
      { images: [{ mimeType, base64: bytes.toString("base64") }] },
    );

  const options = {
    declared: isDownload ? declaredForDownload(reply) : replyTypesOf(contract),
    paging: { ...asked, status, headers: headers ?? {} },
    filters: contract.parameters.filter(({ location }) => location === "query").map(({ name }) => name),
    cutTo: RESULT_BUDGET,
    select,
    changes,
    canSave: workbench !== undefined && !changes,
  };
  const read = await readBounded(reply, options, dependencies, signal).catch((error: unknown) => {
    if (error instanceof SubprocessError) return error;
    throw error;
  });
  if (read instanceof SubprocessError) {
    const problem = `${select ? "select failed" : "The reply could not be read"}. ${read.message}`;
    if (changes) return { ...file, note: `${problem} ${DO_NOT_REPEAT}` };
    throw new ToolError(problem, {
      advice: `Ask for less at a time${select ? ", or use a simpler select" : ""}.`,
    });
  }

  switch (read.kind) {
    case "binary":
      return asBinary();
    case "unusable":
      if (workbench && isAttachment(reply)) return asBinary(true);
      throw unusableReply(operation, reply, read, changes);
    case "data": {
      const { body, isText, paging, shape, downloadField, rowCount, _cut } = read;
      if (!changes) context.audit({ rowCount });
      const isFile = isDownload || isAttachment(reply) || (isText && /csv|tab-separated/.test(contentType));
      const { note, ...kept } = isFile ? await keep(true) : {};
      const toDownload =
        workbench &&
        downloadField &&
        !isFile &&
        `For the file itself, repeat the call with download: "${downloadField}".`;
      const notes = [...warnings, ...read.notes, ...(rowCount === 0 ? ifEmpty : []), note, toDownload].filter(
        Boolean,
      );
      return {
        ...head,
        ...(isText && { contentType }),
        ...kept,
        ...(notes.length > 0 && { note: notes.join(" ") }),
        ...(paging && { paging }),
        ...(shape && { shape }),
        body,
        ...(_cut && { _cut }),
      };
    }
  }
}
