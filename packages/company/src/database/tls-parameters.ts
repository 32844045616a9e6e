import { SettingsError } from "@kumiki/core/toolset";

type Mode = "disable" | "prefer" | "require" | "verify-ca" | "verify-full";

export interface Tls {
  mode: Mode;
  /** Paths of PEM files. */
  ca: string | undefined;
  cert: string | undefined;
  key: string | undefined;
}

/** Each mode as libpq, the mysql client and the common drivers spell it. */
const SPELLINGS: [Mode, RegExp][] = [
  ["disable", /^(?:disabled?|false|0)$/],
  ["prefer", /^(?:allow|prefer(?:red)?)$/],
  ["require", /^(?:required?|no.verify|skip.verify|accept.invalid.certs|\{"rejectunauthorized":false\})$/],
  ["verify-ca", /^verify.ca$/],
  ["verify-full", /^(?:verify.(?:full|identity)|true|1|strict|\{(?:"rejectunauthorized":true)?\})$/],
];
const MODE_NAMES = ["sslmode", "sslaccept", "ssl", "tls", "usessl"];
const KNOWN_NAMES = [...MODE_NAMES, "sslrootcert", "sslca", "sslcert", "sslkey"];

/** What a URL asks of TLS. A misspelling is an error, because ignoring it would mean less protection. */
export function tlsOf(parameters: Map<string, string>): Tls {
  const unknown = [...parameters.keys()].find((name) => /ssl|tls/.test(name) && !KNOWN_NAMES.includes(name));
  if (unknown) {
    throw new SettingsError(`INTERNAL_DB_URL has the unknown TLS parameter "${unknown}".`, {
      advice: "Use sslmode, sslrootcert, sslcert and sslkey (or ssl-mode, ssl-ca, ssl-cert and ssl-key).",
    });
  }
  const root = parameters.get("sslrootcert") ?? parameters.get("sslca");
  const written = MODE_NAMES.map((name) => parameters.get(name)).find((value) => value !== undefined);
  const spelling = (written ?? (root ? "verify-full" : "prefer")).toLowerCase().replace(/\s/g, "");
  const mode = SPELLINGS.find(([, pattern]) => pattern.test(spelling))?.[0];
  if (!mode) {
    throw new SettingsError("The TLS mode in INTERNAL_DB_URL is unknown.", {
      advice: `Use one of ${SPELLINGS.map(([name]) => name).join(", ")}.`,
    });
  }
  return {
    // As in libpq, naming a CA makes `require` check against it.
    mode: mode === "require" && root ? "verify-ca" : mode,
    ca: root === "system" ? undefined : root,
    cert: parameters.get("sslcert"),
    key: parameters.get("sslkey"),
  };
}
