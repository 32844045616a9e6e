import { BlockList, isIP } from "node:net";
import { type Environment, valueIfSet } from "../environment.js";
import { matchesWildcards } from "../text/wildcards.js";

const unbracketed = (host: string) => host.replace(/^\[|\]$/g, "");

function inRange(address: string, range: string): boolean {
  const [network = "", bits] = unbracketed(range).split("/");
  const version = isIP(network);
  if (!version || !isIP(address)) return false;
  const widest = version === 6 ? 128 : 32;
  const prefix = bits === undefined ? widest : Number(bits);
  if (!(Number.isInteger(prefix) && prefix >= 0 && prefix <= widest)) return false;
  const list = new BlockList();
  list.addSubnet(network, prefix, version === 6 ? "ipv6" : "ipv4");
  return list.check(address, isIP(address) === 6 ? "ipv6" : "ipv4");
}

export function isLoopback(hostname: string): boolean {
  const host = unbracketed(hostname);
  return /(^|\.)localhost\.?$/i.test(host) || inRange(host, "127.0.0.0/8") || inRange(host, "::1");
}

function exempts(entry: string, url: URL): boolean {
  const [, pattern = entry, port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
  if (port && port !== (url.port || (url.protocol === "https:" ? "443" : "80"))) return false;
  const host = unbracketed(url.hostname);
  const name = pattern.replace(/^\*?\./, "").toLowerCase();
  const forms = isIP(host) ? [name] : [name, `*.${name}`];
  return inRange(host, pattern) || forms.some((form) => matchesWildcards(form.split("*"), host));
}

const variable = (env: Environment, name: string) =>
  valueIfSet(env[name.toLowerCase()]) ?? valueIfSet(env[name]);

export function configuredProxy(protocol: string, env: Environment): string | undefined {
  const proxy = variable(env, protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY");
  return proxy && !proxy.includes("://") ? `http://${proxy}` : proxy;
}

/** The proxy that a request to `url` goes through, if any. */
export function proxyFor(url: URL, env: Environment): string | undefined {
  const proxy = configuredProxy(url.protocol, env);
  if (!proxy || isLoopback(url.hostname)) return undefined;
  const exemptions = variable(env, "NO_PROXY")?.split(/[\s,;]+/) ?? [];
  return exemptions.some((entry) => entry && exempts(entry, url)) ? undefined : proxy;
}
