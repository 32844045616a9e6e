import type { FieldPacket } from "mysql2";
import type { Query } from "../engine.js";
import { wrongParameterCount } from "../errors.js";
import type { Sink } from "../server-session.js";
import type { Link } from "./connection.js";
import { castFor, decoderOf, toParameter } from "./values.js";

interface Prepared {
  parameters: unknown[];
  columns: FieldPacket[];
}

/** These stop at a limit of the server's with no more than a warning. */
const MAY_FALL_SHORT = /\b(?:recursive|group_concat|json_arrayagg|json_objectagg)\b/i;

/** Always prepares: that admits only one statement, and text rows would round a FLOAT to six digits. */
export async function execute(
  { connection, call, command }: Link,
  { sql, params }: Query,
  sink: Sink,
): Promise<void> {
  const { parameters, columns } = await call<Prepared>((done) => connection.prepare(sql, done));
  if (parameters.length !== params.length) throw wrongParameterCount(parameters.length, params.length);

  let decoders: ReturnType<typeof decoderOf>[] = [];
  await call((done) =>
    connection
      .execute({ sql, ...castFor(columns) }, params.map(toParameter))
      .on("fields", (fields: FieldPacket[] = []) => {
        decoders = fields.map(decoderOf);
        sink.begin(fields.map(({ name }) => name));
      })
      .on("result", (row: unknown) => {
        if (!sink.full && Array.isArray(row)) sink.add(decoders.map((decode, index) => decode(row[index])));
      })
      .on("error", done)
      .on("end", () => done(null)),
  );
  sink.end();

  const [warning] = MAY_FALL_SHORT.test(sql) ? await command("SHOW WARNINGS LIMIT 1") : [];
  if (warning) sink.warn(`The server warned: ${warning[2]?.slice(0, 200)}`);
}
