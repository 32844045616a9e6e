import { decompressRTF } from "@kenjiuno/decompressrtf";
import msgreader, { type FieldsData } from "@kenjiuno/msgreader";
import { encodingOf } from "../binary/code-pages.js";
import type { Block, Document } from "../model.js";
import type { Reading } from "../reading.js";
import { Unreadable } from "../unreadable.js";
import { blocksOfText, documentOf } from "./message.js";

// Loaders differ on whether they unwrap the default export of a CommonJS package.
const MsgReader = msgreader.default ?? msgreader;

const ISO_2022_JP = new Set([50220, 50221, 50222]);
/** Outlook stores text in the Windows code page that goes with the one that the mail was sent in. */
const STORED_AS: Record<number, number> = { 51932: 932, 50225: 949, 20866: 1251, 28591: 1252, 65001: 1252 };
const CODE_PAGE_OF_LOCALE: Record<number, number> = {
  1041: 932,
  1042: 949,
  2052: 936,
  1028: 950,
  1049: 1251,
};

function codePageOf({ messageCodepage, messageLocaleId = 0, internetCodepage = 0 }: FieldsData): number {
  const ofMail = ISO_2022_JP.has(internetCodepage) ? 932 : (STORED_AS[internetCodepage] ?? internetCodepage);
  return messageCodepage || (CODE_PAGE_OF_LOCALE[messageLocaleId] ?? ofMail);
}

/** Within Exchange, an address is a directory path that means nothing to a reader. */
function person(name = "", ...addresses: (string | undefined)[]): string {
  const address = addresses.find((candidate) => candidate?.includes("@"));
  return address && name && !name.includes(address) ? `${name} <${address}>` : name || (address ?? "");
}

function headersOf(fields: FieldsData) {
  const recipients = (type: string) =>
    fields.recipients
      ?.filter(({ recipType = "to" }) => recipType === type)
      .map(({ name, smtpAddress, email }) => person(name, smtpAddress, email))
      .join(", ");
  return {
    Subject: fields.subject,
    From: person(fields.senderName, fields.senderSmtpAddress, fields.senderEmail),
    To: recipients("to"),
    Cc: recipients("cc"),
    // The mail's own header has the sender's time zone, which Outlook's fields do not.
    Date:
      /^Date: *(.+)/im.exec(fields.headers ?? "")?.[1] ??
      fields.clientSubmitTime ??
      fields.messageDeliveryTime,
    // Appointments and contacts are saved as .msg too.
    Start: fields.apptStartWhole,
    End: fields.apptEndWhole,
    Repeats: fields.apptRecur && "yes; the start and end are those of the first time",
    Location: fields.apptLocation,
    Company: fields.companyName,
    Department: fields.departmentName,
    Address: fields.postalAddress,
    Phone: [fields.businessTelephoneNumber, fields.mobileTelephoneNumber].filter(Boolean).join(", "),
    Email: fields.email1EmailAddress,
  };
}

async function bodyOf(fields: FieldsData, reading: Reading): Promise<Block[]> {
  const { bodyHtml, html, compressedRtf, body = "", internetCodepage = 0 } = fields;
  if (bodyHtml) return (await reading.parseHtml(bodyHtml)).blocks;
  if (html?.length) {
    const encoding = ISO_2022_JP.has(internetCodepage) ? undefined : encodingOf(internetCodepage);
    return (await reading.parseHtml(await reading.decode(html, encoding))).blocks;
  }
  if (!compressedRtf?.length) return blocksOfText(body);
  reading.willExpand(Buffer.from(compressedRtf).readUInt32LE(4));
  const rtf = Buffer.from(decompressRTF(Array.from(compressedRtf)));
  if (body && rtf.includes("\\fromtext")) return blocksOfText(body);
  return (await reading.parse(rtf, "body.rtf")).blocks;
}

export async function readMsg(bytes: Buffer, reading: Reading): Promise<Document> {
  const open = () => new MsgReader(new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
  // The code page is itself a field, so it takes a first reading to learn it.
  const reader = open();
  reader.parserConfig = { ansiEncoding: encodingOf(codePageOf(open().getFileData())) ?? "cp1252" };
  const fields = reader.getFileData();
  const { error, messageClass = "", attachments = [] } = fields;
  if (error) throw new Error(error);
  if (attachments.some(({ extension }) => extension === ".rpmsg"))
    throw new Unreadable("is protected by DRM");

  const [first] = attachments;
  if (first && /^IPM\.Note\.SMIME/i.test(messageClass)) {
    // A signed message is kept whole, as its only attachment.
    if (first.attachMimeTag !== "multipart/signed")
      throw new Unreadable("is encrypted, or sealed with S/MIME");
    const { blocks } = await reading.parse(reader.getAttachment(first).content, "signed.eml");
    return documentOf(headersOf(fields), blocks);
  }

  const blocks = await bodyOf(fields, reading);
  for (const attachment of attachments) {
    const { innerMsgContentFields: inner, fileName, fileNameShort, name: shownName } = attachment;
    const isPictureInBody = attachment.pidContentId && attachment.attachmentHidden;
    if (isPictureInBody) continue;
    const name = inner
      ? `${inner.subject || "message"}.msg`
      : fileName || fileNameShort || shownName || "attachment";
    if (inner || attachment.dataId !== undefined)
      blocks.push(await reading.attachment(name, reader.getAttachment(attachment).content));
    else blocks.push({ type: "attachment", name, content: "is a link or an embedded object" });
  }
  return documentOf(headersOf(fields), blocks);
}
