// Loaded into the app under stress, ahead of its own code.
import { readdirSync } from "node:fs";
import { Socket } from "node:net";

process.on("SIGUSR2", () => {
  // The second collection frees the buffers that the first one let go of.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  const vitals = {
    liveMb: (heapUsed + external) / 2 ** 20,
    peakMb: process.resourceUsage().maxRSS / 1024,
    openFiles: readdirSync("/dev/fd").length,
  };
  process.stderr.write(`\nvitals ${JSON.stringify(vitals)}\n`);
});

// Reports each long turn of the event loop. The lesser of its two times is not stretched by a busy machine.
let last = { at: performance.now(), cpu: process.cpuUsage() };
setInterval(() => {
  const ms = Math.min(performance.now() - last.at, process.cpuUsage(last.cpu).user / 1000);
  if (ms > 100) process.stderr.write(`\nturn ${ms.toFixed(0)}\n`);
  last = { at: performance.now(), cpu: process.cpuUsage() };
}, 50).unref();

// A message moves the clock on by that many milliseconds.
let skippedMs = 0;
const { now } = Date;
Date.now = () => now() + skippedMs;
process.on("message", (ms) => process.send?.((skippedMs += Number(ms))));
process.channel?.unref();

// Every setting points at a stand-in. Should the app ever turn elsewhere, it ends before it connects.
Socket.prototype.connect = new Proxy(Reflect.get(Socket.prototype, "connect"), {
  apply(connect, socket, args) {
    // It takes either options, or a port and a host.
    const [options, second] = args.flat();
    const host = typeof options === "object" ? options.host : second;
    if (host === "127.0.0.1") return connect.apply(socket, args);
    process.stderr.write(`The app tried to connect to ${host}.\n`);
    process.exit(70);
  },
});
