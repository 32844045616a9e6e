import { enclosed, escaped, type Syntax, tokenPattern } from "../statement/tokens.js";

const UNSAFE_FUNCTIONS = [
  // Other connections, sessions and the write-ahead log.
  "dblink(?:_\\w+)?|pg_(?:terminate|cancel)_backend|pg_notify|pg_logical_emit_message|pg_background_\\w+",
  // Large objects and the server's files.
  "lo_(?:creat|create|from_bytea|put|unlink|import|export|truncate|truncate64)|lowrite",
  "pg_read_(?:binary_)?file|pg_ls_dir|pg_file_\\w+",
  // Administration.
  "pg_(?:create|copy|drop)_\\w*slot|pg_replication_(?:slot_advance|origin_\\w+)|pg_logical_slot_get_\\w+",
  "pg_(?:reload_conf|rotate_logfile|switch_wal|promote|create_restore_point|wal_replay_\\w+|backup_st\\w+)",
  "pg_stat_(?:statements_)?reset\\w*|(?:pg_(?:restore|clear)_\\w+_stats)|brin_(?:de)?summarize_\\w+",
  "gin_clean_pending_list|heap_force_\\w+|pg_truncate_visibility_map",
  // These run SQL held in a string, where the names above would go unseen.
  "query_to_xml\\w*|ts_stat|ts_rewrite",
];

export const syntax: Syntax = {
  pattern: tokenPattern({
    opaque: '[uU]&"',
    comment: [String.raw`--[^\n\r]*`],
    string: [
      // The strings that continue an E'' string on later lines take escapes too.
      String.raw`[eE]${escaped("'")}(?:(?:[ \t-\r]|--[^\n\r]*[\n\r])+${escaped("'")})*`,
      enclosed("'"),
      String.raw`(?<tag>\$(?:[A-Za-z_\u0080-\uffff][\w\u0080-\uffff]*)?\$).*?(?:\k<tag>|$)`,
    ],
    quoted: [enclosed('"')],
  }),
  nestedComments: true,
  verbs: ["SELECT", "WITH", "VALUES", "TABLE", "EXPLAIN", "SHOW"],
  unsafeFunctions: new RegExp(`^(?:${UNSAFE_FUNCTIONS.join("|")})$`, "i"),
};
