import { whyUnreadable } from "../folder/unreadable.js";
import type { SkippedFile } from "../library/document.js";
import { Segment } from "../segments/segment.js";
import { SegmentWriter } from "../segments/writer.js";
import type { Job } from "./job.js";
import { addFile } from "./read-file.js";

function copyEntries(writer: SegmentWriter, { segment: file, entries }: Job["copies"][number]): void {
  const segment = new Segment(file);
  try {
    for (const entry of entries.flatMap((index) => segment.catalog.entries[index] ?? [])) {
      writer.add(entry, segment.sections(entry.from, entry.to));
    }
  } finally {
    segment.close();
  }
}

/** `onReading` is told the index of each file, and one past the last when the segment is being saved. */
export async function runJob(job: Job, onReading: (index: number) => void): Promise<SkippedFile[]> {
  const writer = new SegmentWriter();
  const unreadable: SkippedFile[] = [];
  for (const [index, file] of job.files.entries()) {
    onReading(index);
    await addFile(writer, job.root, file).catch((error: NodeJS.ErrnoException) => {
      unreadable.push({ path: file.path, reason: whyUnreadable(error) });
    });
  }
  onReading(job.files.length);
  for (const copy of job.copies) copyEntries(writer, copy);
  if (!writer.isEmpty) writer.save(job.directory, job.folderId);
  return unreadable;
}
