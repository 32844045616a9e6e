// What one caller keeps stays theirs, for a day, whatever happens to the child processes.
import { times } from "../../lib/sample-calls.js";
import type { Client } from "../clients.js";
import { eventually } from "../tally.js";
import { DAY, inTurn, MINUTE, type Trial } from "../trials.js";
import { callsOf } from "./calls.js";
import { ENDLESS } from "./limits.js";

export const TOKENS = { aoi: "the-token-of-aoi-0123456789", min: "the-token-of-min-0123456789" };

const NO_TABLE = /no table/i;

export async function callerTrials(client: Client): Promise<Trial[]> {
  const { subject } = client;
  const [aoi, min] = [callsOf(client, TOKENS.aoi), callsOf(client, TOKENS.min)];
  const save = aoi.query("SELECT 'private-to-aoi' AS note", "notes");
  await save();
  const { file, url } = (await aoi.exporting("FROM notes", "a.csv")()).structuredContent ?? {};
  const download = (path: string) => async () => ({ text: await (await fetch(client.url + path)).text() });
  const link = new URL(String(url)).pathname;
  const skip = (ms: number) => () => subject.skipTime(ms).then(() => ({ text: "" }));

  /** Kills the app's children again and again, until every call has ended. */
  const killedDuring = (calls: Trial[1][]) => async () => {
    let texts: string[] | undefined;
    void Promise.all(calls.map((call) => call())).then((all) => (texts = all.map(({ text }) => text)));
    await eventually(() => (subject.killChildren(), texts !== undefined));
    return { text: String(texts?.join("\n")) };
  };

  const crowd = times(6, () => aoi.query(ENDLESS));
  async function besideCrowd() {
    const running = crowd.map((call) => call());
    const answer = await min.query("SELECT 'answered'")();
    await killedDuring(running.map((call) => () => call))();
    return answer;
  }

  return [
    ["another's table", min.query("FROM notes"), NO_TABLE],
    ["another's list", min.calling("query-tables", {}), /"tables":\[\],"files":\[\]/],
    ["another's file", min.calling("read-file", { file }), /no (such |kept )?file/i],
    ["discarding another's file", min.discard(String(file)), NO_TABLE],
    ["the stored files by their path", min.query("FROM 'kept/*/*.data'"), /no table|not allowed|only your/i],
    ["a query beside another's six endless ones", besideCrowd, /answered/],
    ["a killed child", killedDuring([aoi.query(ENDLESS, "notes")]), /process ended/],
    ["the table that it would have replaced", aoi.query("FROM notes"), /private-to-aoi/],
    [
      "a link with one digit changed",
      download(link.replace(/.(?=\.csv)/, (digit) => (digit === "0" ? "1" : "0"))),
      /never existed/,
    ],
    ["a link just under a day old", inTurn(skip(DAY - 30 * MINUTE), download(link)), /private-to-aoi/],
    ["a link just over a day old", inTurn(skip(31 * MINUTE), download(link)), /has expired/],
    ["a table just over a day old", aoi.query("FROM notes"), NO_TABLE],
  ];
}
