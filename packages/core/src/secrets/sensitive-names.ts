// Which fields hold credentials or national identity numbers. Only names are judged, because a value's shape proves
// nothing: one random 12-digit number in ten passes My Number's check digit.

export const MASK = "[masked]";

export type IsMasked = (name: string) => boolean;

/** A name in lower case, with single spaces between its words. */
export const wordsOf = (name: string): string =>
  name
    .normalize("NFKC")
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[A-Za-z])(?=[^\0-\x7f])/g, " ")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}*]+/gu, " ")
    .replace(/(?<=[^\0-\x7f]) (?=[^\0-\x7f])|(?<=[^\0-\x7f])(?=[a-z])/g, (space) => (space ? "" : " "))
    .trim();

const anyOf = (...choices: string[]) => `(?:${choices.join("|")})`;

const KIND_OF_KEY =
  "api|access|secret|private|priv|app|application|auth|client|consumer|master|admin|account|license|licence|" +
  "encryption|signing|session|shared|subscription|service|stream|recovery|activation|webhook|hmac|ssh|totp|otp|mfa";

const ENGLISH = anyOf(
  "\\w*(?:pass ?word|passwd|pass ?phrase|pass ?code|secret|credential|apikey)s?",
  "\\w*pwd|(?:user|db|admin|smtp|login|auth) ?pass|^pass|pw|pin(?: code| number)?",
  `(?:${KIND_OF_KEY}) ?keys?`,
  "(?:access|refresh|api|auth|bearer|id|session) ?tokens?|bearer|jwt|(?:proxy )?authorization|(?:set )?cookie",
  "(?:recovery|backup) codes?|connection string|(?:secret|security) (?:question )?answer",
  "my ?(?:number|no|num)(?: no)?|individual number|mai ?nanba[a]?|kojin ?bango[u]?",
  "resident (?:registration|reg)(?: number| no| num)?|resident (?:number|no)|rrno?|rrn (?:no|num|number)|jumin ?(?:no|num|number|beonho)?",
  "(?:ssn|national id)(?: no| num| number)?|social security (?:number|no)",
);

const JAPANESE = anyOf(
  "パスワード|ぱすわーど|パスフレーズ|パスコード|暗証(?:番号)?|合言葉|秘密の質問の(?:答え|回答)|(?:秘密|暗号化?|共通|署名)鍵|秘密キー|シークレット(?:キー)?",
  "(?:api |アクセス|認証|ライセンス|暗号化?|プライベート)キー|(?:api |アクセス|認証|リフレッシュ)トークン",
  "マイナンバー?(?:番号)?|個人番号|住民登録番号|住民票コード",
);

const KOREAN = anyOf(
  "비밀번호|비번|패스워드|암호|비밀키|개인키|시크릿키?",
  "(?:api |액세스|인증|라이선스|암호화)키|(?:api |액세스|인증|리프레시|갱신)토큰",
  "주민(?:등록)?번호|외국인(?:등록)?번호|마이넘버",
);

/** Words after which the field still holds the thing itself. After any other, as in `password_changed_at`, it does not. */
const STILL_THE_VALUE = anyOf(
  " (?:hash|hashed|digest|salt|value|text|plain|plaintext|raw|enc|encrypted|base64|pem|data|code|confirm|confirmation|old|new|self|spouse|front|back|c)",
  " ?\\d",
  " ?(?:ハッシュ値?|値|確認用?|本人|配偶者|扶養|親族|家族|子|従業員|社員|初期|新|旧|半角|必須|桁|해시|값|확인|앞|뒷|뒤|자리|본인|배우자|자녀|부양|가족|필수)",
);

const SENSITIVE = new RegExp(`(?:(?:^| )${ENGLISH}|${JAPANESE}|${KOREAN})${STILL_THE_VALUE}*$`);
const TOKEN = new RegExp(`(?:(?:^| )token|トークン|토큰)${STILL_THE_VALUE}*$`);

const PAGING =
  /(?:^| )(?:next|prev|previous|page|pages|paging|pagination|cursor|continuation|continue|resume|resumption|scroll|skip|delta|sync|start|end|seek|offset|marker|more|before|after|last|bookmark)(?: |$)|次|前|ページ|継続|다음|이전|페이지/;
const PAGING_PARENT = /^(?:next|next page|paging|pagination|cursors?|page info)$/;

/** In a link to another page, `token` is a cursor. */
export const isAboutPaging = (name: string): boolean => PAGING.test(name);

/** Whether a field is masked by default. Both names come from `wordsOf`. */
export function isSensitiveName(name: string, parent: string): boolean {
  if (SENSITIVE.test(name)) return true;
  // Redmine and Zendesk answer an upload with the token by which the next call attaches it.
  if (name === "token" && parent === "upload") return false;
  return TOKEN.test(name) && !PAGING.test(name) && !PAGING_PARENT.test(parent);
}
