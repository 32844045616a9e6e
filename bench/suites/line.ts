import { join } from "node:path";
import { CHANNEL, FRIENDS, startLine } from "@kumiki/sandbox/line";
import {
  app,
  installPeer,
  interleave,
  type Launch,
  measureStart,
  modernNode,
  report,
  start,
  throughput,
} from "../harness.js";

const peer = "@line/line-bot-mcp-server";

export default async function line(): Promise<void> {
  // The peer's LINE SDK declares Node 22, so both sides run on that.
  const command = modernNode();
  const folder = installPeer([`${peer}@0.5.0`], { node: command });
  const sandbox = await startLine();
  sandbox.account.quota.limit = undefined;

  const kumiki = { ...app("line", sandbox.env), command };
  // Never call the peer's create_rich_menu: its upload ignores the base URL and goes to LINE itself.
  const official = {
    command,
    args: [join(folder, "node_modules", peer, "dist/index.js")],
    env: {
      CHANNEL_ACCESS_TOKEN: CHANNEL.accessToken,
      DESTINATION_USER_ID: FRIENDS[0].userId,
      LINE_MESSAGING_API_BASE_URL: sandbox.url,
    },
  };

  const sending = (launch: Launch, tool: string, messageOf: (text: string) => unknown) => async () => {
    const server = await start(launch);
    const send = (index: number) => server.call(tool, { message: messageOf(`Message ${index}`) });
    try {
      await throughput(2000, 32, send);
      const perSecond = await throughput(5000, 32, send);
      const delivered = sandbox.delivered.splice(0).length;
      if (delivered !== 7000) throw new Error(`${tool} delivered ${delivered} of 7000 messages.`);
      return { perSecond, busyMb: server.memoryMb() };
    } finally {
      await server.stop();
    }
  };

  try {
    const starts = await interleave(
      { ours: () => measureStart(kumiki), theirs: () => measureStart(official) },
      9,
    );
    const sends = await interleave(
      {
        ours: sending(kumiki, "line_send_message", (text) => text),
        theirs: sending(official, "push_text_message", (text) => ({ type: "text", text })),
      },
      3,
    );
    const beside = <Figure extends string>(
      both: Record<"ours" | "theirs", Record<Figure, number>>,
      figure: Figure,
    ) => ({
      ours: both.ours[figure],
      peer,
      theirs: both.theirs[figure],
    });
    report("LINE", [
      { measure: "Spawn to tool list, ms", ...beside(starts, "startMs"), target: 5 },
      { measure: "Idle memory, MB", ...beside(starts, "idleMb"), target: 2 },
      { measure: "Tool list, characters", ...beside(starts, "toolListCharacters"), target: 4 },
      { measure: "Sends a second, 32 in flight", ...beside(sends, "perSecond"), better: "higher", target: 2 },
      { measure: "Memory after 7,000 sends, MB", ...beside(sends, "busyMb") },
    ]);
  } finally {
    await sandbox.close();
  }
}
