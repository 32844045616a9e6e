import mysql from "mysql2/promise";
import { PASSWORD, startServer, type TestServer } from "./server.js";

/** Set to the path of MySQL's own `mysqld`, this runs the same tests against it instead. */
export const MYSQLD = process.env.KUMIKI_TEST_MYSQLD;

export async function startMariaDb(): Promise<TestServer> {
  let database = "mysql";
  const common = (folder: string) => ["--no-defaults", `--datadir=${folder}/data`];
  const server = await startServer({
    scheme: "mysql",
    initialise: (folder) =>
      MYSQLD
        ? [MYSQLD, ...common(folder), "--initialize-insecure"]
        : [
            "mariadb-install-db",
            ...common(folder),
            "--auth-root-authentication-method=normal",
            "--skip-test-db",
          ],
    serve: (folder, port, tls) => [
      MYSQLD ?? "mariadbd",
      ...common(folder),
      ...`--bind-address=127.0.0.1 --port=${port} --default-time-zone=+09:00 --secure-file-priv=`.split(" "),
      "--innodb-flush-log-at-trx-commit=0",
      "--max-allowed-packet=128M",
      `--socket=${folder}/socket`,
      ...(MYSQLD ? ["--mysqlx=off", "--skip-log-bin"] : []),
      ...(tls
        ? [`--ssl-cert=${folder}/cert.pem`, `--ssl-key=${folder}/key.pem`]
        : [MYSQLD ? "--tls-version=" : "--skip-ssl"]),
    ],
    stopSignal: "SIGTERM",
    async admin(folder, _port, sql) {
      const options = { user: "root", database, multipleStatements: true, rowsAsArray: true };
      const connection = await mysql.createConnection({ socketPath: `${folder}/socket`, ...options });
      const [rows] = await connection.query(sql).finally(() => connection.end());
      return rows as unknown[][];
    },
  });
  await server.admin(`
    CREATE DATABASE shop CHARACTER SET utf8mb4;
    CREATE USER owner IDENTIFIED BY '${PASSWORD}';
    GRANT ALL ON shop.* TO owner`);
  database = "shop";
  return server;
}
