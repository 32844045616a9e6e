/** Invented documents of an invented company, by path. */
export const DOCUMENTS = {
  "runbook/障害対応.md": `# 障害対応の手順書

## 初動

障害を検知したら当番に連絡し、15 分以内に影響範囲を共有する。

## サーバーの再起動

ロードバランサーから切り離してから、サーバーを再起動する。データベースの接続が戻ったことを確認する。

## 鍵の交換

API の鍵が漏れたおそれがあるときは、新しい鍵を発行してから古い鍵を無効にする。
`,
  "runbook/배포.md": `# 배포 안내서

## 배포 절차

배포는 스테이징에서 확인한 뒤 승인을 받아 진행한다. 금요일 오후에는 배포하지 않는다.

## 롤백

배포 뒤에 장애가 생기면 이전 버전으로 되돌리고 당번에게 알린다.
`,
  "architecture/DEC-0054.md": `---
title: "DEC-0054: Retries in the order service"
---

## Decision

Since v1.2.3, a failed payment is retried up to \`max_retry_count\` times with an idempotency key.

## Consequences

A customer is never charged twice, and an outage of the payment provider delays orders without losing them.
`,
  "onboarding/first-week.html": `<!doctype html>
<title>Your first week</title>
<h2>Equipment</h2>
<p>Collect your laptop from the help desk, then set up the VPN and two-factor authentication.</p>
<h2>Expenses</h2>
<p>Submit expenses by the 25th. A team lunch may cost up to 3,000 yen a person.</p>
`,
  "api-spec/errors.csv": `コード,意味,対処
E401,認証エラー,トークンを再発行する
E429,リクエスト過多,60 秒待ってから再試行する
`,
};
