-- Fills Gitea's own SQLite file, since its API can neither backdate issues nor make 1,200 quickly.
WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 1200),
  mixed AS (SELECT n, n * n * 7919 % 1009 AS mix, 1767225600 + n * 25800 AS opened FROM numbers)
INSERT INTO issue (id, repo_id, "index", poster_id, name, content, milestone_id, is_closed, is_pull, num_comments, created_unix, updated_unix, closed_unix, deadline_unix)
SELECT n, 1, n, 1,
  json_extract('["納期の問い合わせ","請求書の再発行","배송 지연 문의","Wrong item delivered","返品の依頼","ログインできない","환불 요청"]', '$[' || (mix % 7) || ']') || ' (' || n || ')',
  '得意先コード: ' || printf('%06d', (1 + mix % 97) * 13), (n + mix) % 4, (n + mix) % 10 < 7, 0, 0, opened, opened + mix * 900,
  iif((n + mix) % 10 < 7, opened + mix * 900, 0), iif(mix % 5 = 0, opened + 86400 * 30, 0)
FROM mixed;

INSERT INTO issue_assignees (issue_id, assignee_id) SELECT id, 2 + (id * id + id / 7) % 17 % 6 FROM issue WHERE id % 11 > 0;
INSERT INTO issue_assignees (issue_id, assignee_id)
SELECT issue_id, 2 + (assignee_id + 1) % 6 FROM issue_assignees WHERE issue_id % 8 = 0;
INSERT INTO issue_label (issue_id, label_id) SELECT id, 1 + (id * id + id / 3) % 11 % 3 FROM issue WHERE id % 13 > 0;
INSERT INTO issue_label (issue_id, label_id) SELECT id, 4 FROM issue WHERE (id * id + id / 5) % 9 = 0;
INSERT INTO tracked_time (issue_id, user_id, created_unix, time, deleted)
SELECT issue_id, assignee_id, created_unix + 3600, (1 + issue_id * 31 % 16) * 900, 0
FROM issue_assignees JOIN issue ON issue.id = issue_id WHERE issue_id % 3 = 0;

-- Gitea keeps these counts beside the rows.
INSERT INTO issue_index VALUES (1, 1200);
UPDATE repository SET num_issues = 1200, num_closed_issues = (SELECT sum(is_closed) FROM issue) WHERE id = 1;
UPDATE milestone SET (num_issues, num_closed_issues) = (SELECT count(*), total(is_closed) FROM issue WHERE milestone_id = milestone.id);
