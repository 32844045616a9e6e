import type { Engine } from "../engine.js";
import type { ServerLocation } from "../location.js";
import { ServerSession } from "../server/session.js";
import { catalog } from "./catalog.js";
import { openDriver } from "./driver.js";
import { createInspector } from "./inspect.js";
import { quote } from "./syntax.js";

export const mysql = (location: ServerLocation, trusted: string[]): Engine => ({
  connect: async () => new ServerSession(await openDriver(location)),
  inspect: createInspector(trusted),
  catalog,
  quote,
  summarySql: `
    SELECT CONCAT(IF(VERSION() LIKE '%MariaDB%', 'MariaDB ', 'MySQL '), SUBSTRING_INDEX(VERSION(), '-', 1),
      ' as ', CURRENT_USER()) AS summary`,
  readerSql: [
    "CREATE USER 'kumiki_reader'@'%' IDENTIFIED BY 'choose-one';",
    `GRANT SELECT, SHOW VIEW ON ${quote(location.database || "your_database")}.* TO 'kumiki_reader'@'%';`,
  ].join("\n"),
});
