import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createMasker } from "./masker.js";

const masker = createMasker({ mask: [], unmask: [] });
const M = "[masked]";

const HIDDEN =
  `password Password PASSWORD passwd pwd user_pw userPassword db.password password_hash hashed_password
  encryptedPassword password2 password_confirmation ｐａｓｓｗｏｒｄ passphrase pin api_key apiKey APIKey APIKEY X-Api-Key
  access_key private_key privateKeyPem secret client_secret SecretAccessKey webhook_secret secrets token access_token
  refreshToken runners_token Authorization Set-Cookie credentials my_number myNumber MYNUMBER kojin_bango
  residentRegistrationNumber rrn jumin_no juminNo ssn パスワード ﾊﾟｽﾜｰﾄﾞ 初期パスワード パスワード（確認） 暗証番号 秘密鍵 APIキー
  ＡＰＩキー アクセストークン マイナンバー 個人番号 配偶者の個人番号 個人番号_本人 マイナンバー1 マイナンバー(12桁) 비밀번호 초기비밀번호
  주민등록번호 주민번호 주민번호_뒷자리 외국인등록번호 API키 액세스토큰 토큰 password__c
  pass bearer secret_answer my_number_spouse ssn_no RRNO national_id マイナンバ パスワード* マイナンバー（扶養家族1） 暗号鍵
  주민번호_뒤 주민등록번호(13자리) 외국인번호`.split(/\s+/);

const SHOWN =
  `key issueKey project_key sort_key public_key keyword next_token nextPageToken NextToken page_token
  continuationToken sync_token next_cursor total_tokens token_type token_url password_changed_at password_policy
  secretary secretName passport bypass passed shipping spin number employee_number 法人番号 社員番号 電話番号 キーワード
  パスワード変更日 次ページトークン 사업자등록번호 다음페이지토큰 비밀번호변경일 암호화폐 author authorization_url
  resumptionToken boarding_pass`.split(/\s+/);

describe("by default", () => {
  test.each([...HIDDEN, "My Number", "주민 등록 번호", "個人　番号", "API キー"])("masks %s", (name) => {
    expect(masker.data({ items: [{ [name]: "x", id: 1 }] })).toEqual({ items: [{ [name]: M, id: 1 }] });
  });

  test.each(SHOWN)("shows %s", (name) => {
    const data = { [name]: "x" };
    expect(masker.data(data)).toBe(data);
  });

  test.each([
    ["https://h/f.pdf?id=7&access_token=abc.1&v=2", `https://h/f.pdf?id=7&access_token=${M}&v=2`],
    ["/reset?token=a%2Fb=#top", `/reset?token=${M}#top`],
    ["https://h/cb#id_token=abc", `https://h/cb#id_token=${M}`],
    ["[資料](https://h/?api%5Fkey=abc)をご覧ください", `[資料](https://h/?api%5Fkey=${M})をご覧ください`],
    ['<a href="/f?a=1&amp;token=abc">f</a>', `<a href="/f?a=1&amp;token=${M}">f</a>`],
    ["https://h/?q=token&page_token=abc", "https://h/?q=token&page_token=abc"],
  ])("judges the parameters of the link %s by their names", (link, masked) => {
    expect(masker.data({ note: link })).toEqual({ note: masked });
    expect(masker.message(`failed: ${link}`)).toBe(`failed: ${masked}`);
  });

  test("keeps the cursor in a link to the next page, and the cells beside a link", () => {
    const page = { next_url: "/items?token=abc" };
    expect(masker.data(page)).toBe(page);
    expect(masker.data("url,pin,id\n/f?token=abc,1234,7\n")).toBe(`url,pin,id\n/f?token=${M},${M},7\n`);
  });

  test("shows the token that stands for an uploaded file, and not one that permits uploads", () => {
    const uploaded = { upload: { id: 2, token: "2.7f1c" } };
    expect(masker.data(uploaded)).toBe(uploaded);
    expect(masker.data({ upload_token: "a", upload: { access_token: "b" } })).toEqual({
      upload_token: M,
      upload: { access_token: M },
    });
  });

  test("shows flags, empty values and what only describes a secret", () => {
    const data = { has_password: true, password: "", pin: null, paging: { token: "abc" } };
    expect(masker.data(data)).toBe(data);
    expect(masker.data({ secrets: [{ name: "DB", value: "x", created_at: "2027" }] })).toEqual({
      secrets: [{ name: "DB", value: M, created_at: "2027" }],
    });
  });
});

test.each([
  ["a label beside its value", { name: "マイナンバー", value: 123 }, { name: "マイナンバー", value: M }],
  ["a typed field", { 個人番号: { type: "NUMBER", value: "1" } }, { 個人番号: { type: "NUMBER", value: M } }],
  ["columns", { columns: ["id", "pwd"], rows: [[1, "x"]] }, { columns: ["id", "pwd"], rows: [[1, M]] }],
  [
    "a sheet",
    [
      ["이름", "주민번호"],
      ["김", "9"],
    ],
    [
      ["이름", "주민번호"],
      ["김", M],
    ],
  ],
  [
    "pairs",
    [
      ["user", "a"],
      ["password", "x"],
    ],
    [
      ["user", "a"],
      ["password", M],
    ],
  ],
  ["JSON in a field", { config: '{"secret":"x","n":1}' }, { config: `{"secret":"${M}","n":1}` }],
  ["JSON that is cut short", '{"a":1,"password":"abc', `{"a":1,"password":"${M}"`],
  ["a mutation", { query: 'mutation { add(pwd: "x") }' }, { query: `mutation { add(pwd: "${M}") }` }],
  ["XML", "<u><n>a</n><x:Password>p<b/></x:Password></u>", `<u><n>a</n><x:Password>${M}</x:Password></u>`],
  [
    "XML attributes",
    '<u pwd="p"/><f name="secret" value="s"/>',
    `<u pwd="${M}"/><f name="secret" value="${M}"/>`,
  ],
  ["CSV", 'id,マイナンバー,名\r\n1,"1,2",a\r\n2,3,b', `id,マイナンバー,名\r\n1,${M},a\r\n2,${M},b`],
  ["CSV with spaces", "id, password, name\n1, x, a", `id, password, name\n1,${M}, a`],
  ["a Markdown table", "| a | pwd |\n|---|---|\n| 1 | x |", `| a | pwd |\n|---|---|\n| 1 |${M}|`],
  ["lines", "name: a\n- **Password:** x y\n비밀번호：z", `name: a\n- **Password:** ${M}\n비밀번호：${M}`],
])("masks %s", (_kind, given, expected) => {
  expect(masker.data(given)).toEqual(expected);
});

test.each([
  "Reset your password, then sign in.\nIf it fails, call us.",
  "password, name and email are required\nTry again, please",
  "- Manage keys, secrets, and certificates\n- Rotate, renew, revoke",
  { title: "How to reset a password", content: "Open Settings." },
  { title: "Leaked secret", number: 12, from: "aoi" },
  { description: "Password: at least 8 characters" },
])("leaves prose alone: %j", (prose) => {
  expect(masker.data(prose)).toBe(prose);
});

test("the operator adds and exempts names, however they are spelt", () => {
  const own = createMasker({ mask: ["Base Salary", "*phone", "owner.email", "住所"], unmask: ["token"] });
  const data = {
    base_salary: 1,
    mobilePhone: "2",
    owner: { email: "a" },
    email: "b",
    token: "t",
    住所: { name: "c" },
  };
  expect(own.data(data)).toEqual({ ...data, base_salary: M, mobilePhone: M, owner: { email: M }, 住所: M });
});

test("very long names and values are masked too", () => {
  const long = "y".repeat(16_000_000);
  const data = { [`password${"1".repeat(150)}x`]: 1 };
  expect(masker.data(data)).toBe(data);
  expect(masker.data(`got "secret":"${long}"`)).toBe(`got "secret":"${M}"`);
  expect(masker.data(`id,pwd\n1,"${long}"`)).toBe(`id,pwd\n1,${M}`);
});

test("no nesting lets a password through, and nothing is changed in place", () => {
  const path = fc.array(fc.oneof(fc.string(), fc.constant(0), fc.constant("__proto__")), { maxLength: 6 });
  fc.assert(
    fc.property(path, fc.constantFrom(...HIDDEN), (steps, name) => {
      const json = JSON.stringify(
        steps.reduce((inner, step) => (step === 0 ? [inner] : { [step]: inner }), { [name]: "hunter2" }),
      );
      const data = JSON.parse(json);
      expect(JSON.stringify(masker.data(data))).not.toContain("hunter2");
      expect(masker.data(json)).not.toContain("hunter2");
      expect(JSON.stringify(data)).toBe(json);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each(
  [
    { ParameterKey: "DBPassword", ParameterValue: "hunter2" },
    { template: { name: "マイナンバー" }, value: "hunter2" },
    { question: "주민등록번호", answer: "hunter2" },
    { field: "password", fromString: "hunter2", toString: "hunter2" },
    { type: "ssn", number: "hunter2" },
    [{ op: "replace", path: "/password", value: "hunter2" }],
    [["名簿"], ["id", "名", "マイナンバー"], [1, "a", "hunter2"]],
    { result: "name: a\npassword: hunter2" },
    "名簿,,\nid,名,マイナンバー\n1,a,hunter2",
    "<f><name>password</name><value>hunter2</value></f>",
    "出力日,2027-01-02\nid,名,個人番号\n1,a,hunter2",
    [
      ["出力日", "2027-01-02"],
      ["id", "名", "個人番号"],
      [1, "a", "hunter2"],
    ],
    "id,pwd\n1,hunter2\n\n2,hunter2\n\nid,名,部\n1,a,b",
    "氏名,a\n個人番号,hunter2",
    "マイナンバー\r\nhunter2\r\nhunter2\r\n",
    "Found <pwd>hunter2</pwd>",
    "a=1&user%5Bpassword%5D=hunter2&b=2",
    "[db]\npassword = hunter2",
    "private_key: |\r\n  hunter2\r\n  hunter2\r\nb: 1",
    "[{'password': 'hunter2'}, {'pwd': \"hunter2\"}]",
    "- **Password**: hunter2",
    'Found {one}:\n[{"name":"password","value":"hunter2"}]',
    '{"個人番号":{"value":"hunter2"}}\n{"個人番号":{"value":"hunter2"}}',
  ].map((data) => [data]),
)("hides only the value in %j", (data) => {
  const json = JSON.stringify(masker.data(data));
  expect(json).not.toContain("hunter2");
  expect(json.split(M).length).toBeLessThanOrEqual(JSON.stringify(data).split("hunter2").length);
});

test("an error hides a labelled value, even when it is cut short, and keeps the reason", () => {
  const cut = 'HTTP 422: {"errors":[{"field":"password","message":"a } b","rejectedValue":"hunter2"},{"fi';
  expect(masker.message(cut)).toBe(cut.replace("hunter2", M));
  const reasons = 'HTTP 422: {"errors":{"password":["is too short"],"pwd":["必須です"]}}';
  expect(masker.message(reasons)).toBe(reasons);
});

test("text with nothing to mask comes back as it was", () => {
  const text = fc.string({ unit: fc.constantFrom(..."a1,;|\t\"\r\n :[]{}<>&=\\'".split("")), maxLength: 60 });
  fc.assert(
    fc.property(text, (given) => masker.data(given) === given),
    { seed: 1, numRuns: 1000 },
  );
});
