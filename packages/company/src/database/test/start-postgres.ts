import pg from "pg";
import { PASSWORD, startServer, type TestServer } from "./server.js";

export async function startPostgres(): Promise<TestServer> {
  let database = "postgres";
  const server = await startServer({
    scheme: "postgres",
    initialise: () =>
      "initdb -D data -U admin -E UTF8 --no-locale --no-sync --auth-local=trust --auth-host=scram-sha-256".split(
        " ",
      ),
    serve: (folder, port, tls) => [
      ...`postgres -D data -h 127.0.0.1 -p ${port} -F --TimeZone=Asia/Seoul --ssl=${tls}`.split(" "),
      `--unix_socket_directories=${folder}`,
      `--ssl_cert_file=${folder}/cert.pem`,
      `--ssl_key_file=${folder}/key.pem`,
    ],
    stopSignal: "SIGINT",
    async admin(host, port, text) {
      const client = new pg.Client({ host, port, user: "admin", database });
      await client.connect();
      const results = await client.query({ text, rowMode: "array" }).finally(() => client.end());
      return [results].flat().flatMap(({ rows }) => rows);
    },
  });
  await server.admin(`CREATE ROLE owner LOGIN PASSWORD '${PASSWORD}'`);
  await server.admin("CREATE DATABASE shop OWNER owner");
  database = "shop";
  await server.admin("ALTER SCHEMA public OWNER TO owner");
  return server;
}
