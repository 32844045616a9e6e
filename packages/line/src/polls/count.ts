import { abridge } from "@kumiki/core/internal";
import { clip } from "../content/characters.js";
import type { Poll } from "./polls.js";

const VOTERS_SHOWN = 20;

const NOT_TOLD =
  "One vote a person, the last one standing. LINE does not tell who received or read the poll, or who has yet to vote, " +
  "and a tap is missed if the webhook was down and LINE did not redeliver it. Names are the voters' own text.";
const UNIDENTIFIED =
  "LINE did not say who made the unidentified_taps. They are not among the votes, since one person may have made several.";
const NO_TAPS =
  "No tap has arrived. If people have tapped, the operator should check that /line/webhook is registered with LINE, " +
  "on a server with the same KUMIKI_DATA_DIR or KUMIKI_REDIS_URL.";

export async function countVotes(poll: Poll, namesOf: (ids: string[]) => Promise<Map<string, string>>) {
  const votes = Object.entries(poll.votes).sort(([a], [b]) => (a < b ? -1 : 1));
  const taps = Object.values(poll.unidentified);
  const voters = poll.titles.map((_title, index) =>
    votes.filter(([, [, , option]]) => option === index).map(([user]) => user),
  );
  const names = await namesOf(voters.flatMap((ids) => ids.slice(0, VOTERS_SHOWN)));
  const options = voters.map((ids, index) => ({
    title: clip(poll.titles[index] ?? "", 200),
    votes: ids.length,
    voters: abridge(ids, VOTERS_SHOWN).map((id) => names.get(id) ?? id),
    unidentified_taps: taps.filter((option) => option === index).length || undefined,
  }));
  const remark = taps.length > 0 ? UNIDENTIFIED : votes.length === 0 && NO_TAPS;
  return {
    question: clip(poll.question, 500),
    to: poll.chat,
    sent: new Date(poll.sent).toISOString(),
    total_votes: votes.length,
    options,
    note: [NOT_TOLD, remark].filter(Boolean).join(" "),
  };
}
