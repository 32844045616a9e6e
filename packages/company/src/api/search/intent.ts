import { ASIAN } from "../../word-search/query.js";
import type { Operation } from "../description/operations.js";

/** `read` and `write` stand for a read or a write of no particular kind. */
export type Action = "list" | "get" | "read" | "create" | "update" | "delete" | "write";

/** English words are whole words. A Japanese or Korean entry is the part that every ending leaves alone. */
const VERBS: Record<Action, string> = {
  list: "list enumerate browse 一覧 リスト 목록 리스트 다건 복수조회",
  get: "詳細 상세 단건",
  read: `get fetch retrieve return read show view see display find search query look lookup check count download
    describe watch inspect tell 取得 参照 照会 確認 表示 検索 閲覧 ダウンロード 見せ 見たい 見る 見つけ 知りた 教え 調べ 探し 探す
    조회 검색 확인 다운로드 보여 보고싶 보기 알려 찾아 찾기 가져`,
  create: `create add new register insert open book reserve generate 作成 登録 追加 新規 発行 作る 作り 作っ
    생성 등록 추가 발급 발행 만들`,
  update: `update edit change modify patch rename replace set fix correct adjust increase raise lower extend move
    close reopen enable disable turn mark 更新 変更 編集 修正 訂正 設定 変え 直し 直す 수정 변경 업데이트 편집 설정 바꿔 바꾸 고쳐 고치`,
  delete: `delete remove erase destroy drop purge clear discard unregister rid 削除 消去 除去 解除 消す 消し 外し 外す
    삭제 제거 해제 지우 지워 없애 빼줘 빼주`,
  write: `send post submit cancel stop start run trigger revoke approve reject invite upload
    make put assign archive restore reset 送信 送る 送り 送っ 配信 取消 取り消 キャンセル 承認 却下 招待 アップロード 実行 開始 停止
    申請 止め 전송 발송 보내 취소 승인 반려 초대 업로드 실행 시작 중지 신청 해지`,
};

const ACTION_OF = new Map(
  Object.entries(VERBS).flatMap(([action, words]) =>
    words.split(/\s+/).map((word) => [word, action as Action]),
  ),
);

/** A passive or past form describes a record, as in 削除された and 등록된, and asks for nothing to be done. */
const DESCRIBING = "(?!され|済|した[^い]|して[いるくあ](?!ださ|れ[るま?])|中|[日者]|[된한했됐되일자](?!다))";
const ASIAN_VERB = new RegExp(
  `(${[...ACTION_OF.keys()].filter((word) => !/^\w/.test(word)).join("|")})${DESCRIBING}`,
  "g",
);
/** What comes before the verb of an English request. */
const LEAD_IN =
  /^(\W|please|just|kindly|now|then|and|so|let's|help me|((how|where) (do|can|should|would) (i|we|you)|how to|(can|could|would|will) you|(can|may) (i|we)|(i|we)('d| would)? (want|need|like|have) to|[a-z ]{1,30} (wants|needs|asked) to|is it possible to|is there a way to|this (endpoint|method|api|operation)( will)?|use this \w+ to|you can)\b)+/;
const ENGLISH_QUESTION =
  /^(what|which|who|whose|when|where|why|how|is|are|was|were|do|does|did|has|any\w*|have (we|i|you|they))\b/;
/** A word that is followed by its object is a verb, whatever it is. */
const ENGLISH_COMMAND =
  /^(?!(all|of|for|in|on|about)\b)[a-z-]+ (an?|the|this|that|these|those|my|our|his|her|their|it|them|us|everyone|someone|one of)\b/;
const ASKS_HOW =
  /方法|には|やり方|どう(やっ|すれ)|[でれ]きますか|もらえ|くれ[るま]|방법|려면|어떻게 (해|하)|수 있|[줄주]래|주시겠/;
const ASIAN_QUESTION = /(\?|[すたるい]か。?|(나요|까요?|인가요?|어때|뭐야)\.?)$/;
const ASIAN_SEVERAL = /全部|すべて|全て|どんな|どれ|何件|전부|전체|모든|모두|어떤|들[이을은]/;
const ASIAN_COMMAND =
  /([てで](ください|下さい|おいて|ほしい)?|たい(です)?|줘요?|주세요|싶어요?|싶다|싶습니다)[。.!]?$/;

const verbIn = (word: string) => ACTION_OF.get(word) ?? ACTION_OF.get(word.replace(/(?<=ch|sh)es$|s$/, ""));

const SEVERAL =
  /^(\S+ ){1,3}(all|every\w*|list|any|many|(?!(do|ha|wa|thi|detail|alway)e?s\b)[a-z]{2,}[^\Wsui']s)\b|^any/;
const ONE = /^\w+ (an?|one) /;

/** Whether the main noun is a plural, as in "unpaid invoices of a customer". */
const namesSeveral = (text: string) =>
  /(?<!detail)(?<=[a-z]{2}[^\Wsui])s\W*$/.test(text.replace(/ (in|of|for|by|from|on|with|to) .*/s, ""));

/** "Get issues" asks for a list, and "get an issue" for one. */
const kindOfRead = (clause: string): Action =>
  /\b(list|all)\b/.test(clause)
    ? "list"
    : ONE.test(clause)
      ? "get"
      : SEVERAL.test(clause) || namesSeveral(clause)
        ? "list"
        : "read";

function englishAction(text: string): Action | undefined {
  const clauses = text.split(/[,.;:] /).map((clause) => clause.replace(LEAD_IN, ""));
  for (const clause of clauses) {
    if (ENGLISH_QUESTION.test(clause) || /^(give|pull|bring) (me|up)\b/.test(clause))
      return kindOfRead(clause);
    // Before a plural, these two are adjectives.
    if (/^(open|new) (\w+ )?\w{3,}s$/.test(clause) && !ONE.test(clause)) return "list";
    if (/^set up\b/.test(clause)) return "create";
    if (/^(get rid|take .* (off|out|down))\b/.test(clause)) return "delete";
    const action = verbIn(/^[a-z]*/.exec(clause)?.[0] ?? "");
    if (action) return action === "read" ? kindOfRead(clause) : action;
  }
  if (clauses.some((clause) => ENGLISH_COMMAND.test(clause))) return "write";
  return text.endsWith("?") ? "read" : /\blist$/.test(text) ? "list" : undefined;
}

/** In Japanese and Korean, the verb that counts is the last. */
function asianAction(text: string): Action | undefined {
  const actions = Array.from(text.replace("보고 싶", "보고싶").matchAll(ASIAN_VERB), ([, verb = ""]) =>
    ACTION_OF.get(verb),
  );
  const last = actions.at(-1);
  const isQuestion =
    (ASIAN_QUESTION.test(text) && !ASKS_HOW.test(text)) || /[^てで](ほしい|欲しい)/.test(text);
  if (last === "read" || isQuestion)
    return (
      actions.find((one) => one === "list" || one === "get") ?? (ASIAN_SEVERAL.test(text) ? "list" : "read")
    );
  return last ?? (ASIAN_COMMAND.test(text) ? "write" : undefined);
}

/** What a request, or an operation's title, asks to be done. `text` is folded. */
export function actionIn(text: string): Action | undefined {
  if (!ASIAN.test(text)) return englishAction(text);
  return asianAction(text) ?? englishAction(text);
}

/** What a query asks for. Without a verb that is known here, it only names `things`, or a `thing`. */
export type Intent = Action | "things" | "thing";

export const intentWithoutVerb = (text: string): Intent => (namesSeveral(text) ? "things" : "thing");

const reads = (action: Action): boolean => action === "list" || action === "get" || action === "read";

/** Many APIs search, update and delete by POST, so an operation's own words count for more than its method. */
function mainAction({ method, path, id }: Operation, inTitle: Action | undefined): Action {
  if (method === "DELETE") return "delete";
  const isOfOne = /\}(\.\w+)?\/?$/.test(path);
  const idWords = id
    .replace(/(?<=[a-z])(?=[A-Z])/g, " ")
    .toLowerCase()
    .split(/[^a-z]+/);
  // A generated id begins with the method, which says nothing new.
  const inId = idWords.filter((word) => word !== method.toLowerCase()).map((word) => ACTION_OF.get(word));
  if (method === "GET" || method === "HEAD") {
    const stated = [inTitle, ...inId].find((action) => action === "list" || action === "get");
    return stated ?? (isOfOne ? "get" : "read");
  }
  const stated = [inTitle, inId[0], inId.at(-1)].find((action) => action && action !== "write");
  if (method !== "POST") return stated && !reads(stated) ? stated : "update";
  return stated ?? (isOfOne ? "update" : "write");
}

/** What an operation may be asked for as. Some APIs also change data by GET, which only its title shows. */
export function actionsOf(operation: Operation, title: string): Action[] {
  const inTitle = actionIn(title);
  const main = mainAction(operation, inTitle);
  // In Japanese and Korean, a title such as 設定 is as often a noun.
  return inTitle && reads(main) && !reads(inTitle) && !ASIAN.test(title) ? [main, inTitle] : [main];
}

/** How well an operation's action suits the one that was asked for, from 0 to 1. */
export function fitOf(asked: Intent, action: Action): number {
  // Words without a verb usually name something to look at, and a wrong read does less harm than a wrong write.
  if (asked === "things" && action === "get") return 0.8;
  if (asked === "things" || asked === "thing") return reads(action) ? 1 : action === "delete" ? 0.7 : 0.8;
  if (asked === action) return 1;
  if (reads(asked) !== reads(action)) return reads(asked) ? 0.25 : 0.4;
  if (reads(asked)) return asked === "read" ? 1 : action === "read" ? 0.95 : 0.8;
  if (asked === "write") return action === "delete" ? 0.85 : 1;
  return action === "write" ? 0.8 : 0.5;
}
