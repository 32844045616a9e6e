import { type CallContext, type Finding, ToolError } from "@kumiki/core/toolset";
import type { CallerTemplates } from "./caller-settings.js";
import { describeTables } from "./catalog/describe.js";
import { type Filter, listTables } from "./catalog/list.js";
import { checkAccess } from "./catalog/doctor.js";
import type { Engine, Session } from "./engine.js";
import { ConnectionLostError, tooPowerful } from "./errors.js";
import type { Location } from "./location.js";
import { Pool } from "./pool.js";
import { dryRun, type Output, readSource, resultOutput, type SavedStatement, type Source } from "./read.js";
import { createReader, type Reader, selectOn } from "./reader.js";
import type { sqliteProcess } from "./sqlite/process.js";
import { streamRows } from "./stream.js";

export type Database = Awaited<ReturnType<typeof openDatabase>>;

/** Resolves with what is wrong with a saved query, if anything. */
export type DryRun = (saved: SavedStatement) => Promise<string | undefined>;

/** Grants can change under an open connection, so an account is checked again after this long. */
const RECHECK_MS = 1000;

const SLOW_ADVICE = "Narrow it with WHERE, or see its plan with EXPLAIN. KUMIKI_TIMEOUT_MS sets the limit.";

async function loadEngine(location: Location, options: Options): Promise<Engine> {
  switch (location.engine) {
    case "SQLite":
      return (await import("./sqlite/engine.js")).sqlite(location, options.sqliteProcess);
    case "PostgreSQL":
      return (await import("./postgres/engine.js")).postgres(location, options.trusted);
    case "MySQL":
      return (await import("./mysql/engine.js")).mysql(location, options.trusted);
  }
}

interface Options extends CallerTemplates {
  allowPrivileged: boolean;
  trusted: string[];
  sqliteProcess: typeof sqliteProcess;
}

/** Everything that the tools do with one database. Nothing connects until it is used. */
export async function openDatabase(location: Location, options: Options) {
  const engine = await loadEngine(location, options);
  const pool = new Pool(engine, Number(location.parameters.get("connectionlimit") ?? Infinity));
  const checkedAt = new WeakMap<Session, number>();

  const callers =
    options.role || options.sessionSettings
      ? (await import("./postgres/callers.js")).createCallers(options)
      : undefined;

  /** Refuses an account that a read-only transaction cannot contain. */
  async function checkAccount(session: Session, deadline: number): Promise<void> {
    if (performance.now() - (checkedAt.get(session) ?? -Infinity) < RECHECK_MS) return;
    const powers = await session.powers(deadline);
    if (powers.length > 0) throw tooPowerful(powers, engine.readerSql);
    checkedAt.set(session, performance.now());
  }

  /** Runs `work` on a session whose account has been checked, and explains a timeout. */
  async function inSession<Result>(
    { signal, deadline }: CallContext,
    work: (session: Session) => Promise<Result>,
    sql = "",
  ): Promise<Result> {
    let started = false;
    const attempt = () =>
      pool.use(signal, async (session) => {
        if (!options.allowPrivileged) await checkAccount(session, deadline);
        started = true;
        return work(session);
      });
    try {
      // A connection that died while idle is found out before the query starts, and is replaced.
      return await attempt().catch((error: unknown) => {
        if (error instanceof ConnectionLostError && !started) return attempt();
        throw error;
      });
    } catch (error) {
      if (!signal.aborted) throw error;
      throw started
        ? new ToolError("The query timed out or was cancelled, and has been stopped.", {
            advice: engine.slowAdvice?.(sql) ?? SLOW_ADVICE,
          })
        : new ToolError(`Timed out waiting for a connection to ${location.engine}.`, {
            advice: "It is busy or unreachable. Try again, and check INTERNAL_DB_URL if this lasts.",
          });
    }
  }

  /** Every tool reads through this, so that none can run as the account where it should run as the caller. */
  function withReader<Result>(context: CallContext, work: (reader: Reader) => Promise<Result>, sql?: string) {
    const { caller, deadline } = context;
    const identity = callers?.identityOf(caller);
    return inSession(
      context,
      async (session) => {
        if (identity) await callers?.checkRole(identity, selectOn(session, deadline));
        return work(createReader(engine, session, deadline, identity));
      },
      sql,
    );
  }

  const read = async <Result>(source: Source, output: Output<Result>, context: CallContext) =>
    withReader(context, (reader) => readSource(reader, source, output), "sql" in source ? source.sql : "");

  return {
    read: (source: Source, limit: number | undefined, context: CallContext) =>
      read(source, resultOutput(source, limit, context), context),
    stream: (source: Source, limit: number | undefined, context: CallContext) =>
      streamRows((output, signal) => read(source, output, { ...context, signal }), limit, context),
    list: (filter: Filter, context: CallContext) =>
      withReader(context, ({ catalog }) => listTables(catalog, filter)),
    describe: (names: string[], filter: Filter, context: CallContext) =>
      withReader(context, ({ catalog }) => describeTables(catalog, names, filter)),
    check: (context: CallContext, checkSaved?: (dryRun: DryRun) => Promise<Finding[]>) =>
      inSession(context, async (session): Promise<Finding[]> => {
        const { deadline } = context;
        const { findings = [], sample } = (await callers?.check(selectOn(session, deadline))) ?? {};
        if (callers && !sample) return findings;
        const reader = createReader(engine, session, deadline, sample);
        findings.push(...(await checkAccess(reader, session.encrypted, await session.powers(deadline))));
        return [...findings, ...((await checkSaved?.((statement) => dryRun(statement, reader))) ?? [])];
      }),
    close: () => pool.close().then(() => engine.close?.()),
  };
}
