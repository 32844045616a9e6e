/**
 * Words that mean the same to someone looking for an operation. Descriptions are often in English while their
 * users are not, and authors vary their verbs.
 */
const ROWS = `
list all enumerate 一覧 リスト 목록 리스트
get fetch retrieve show read view 取得 参照 照会 確認 表示 見る 見たい 조회 가져 확인
create add new register make 作成 登録 追加 新規 作る 作り 생성 등록 추가 만들
update edit change modify patch rename 更新 変更 編集 修正 수정 변경 업데이트 편집
delete remove erase destroy 削除 消す 消し 삭제 제거 지우
search find query filter 検索 探す 探し 검색 찾
send push 送信 送る 送り 配信 전송 발송 보내
cancel revoke 取消 取り消 キャンセル 취소
approve approval 承認 승인
upload アップロード 업로드
download export ダウンロード 出力 다운로드 내보내
invite invitation 招待 초대
login signin ログイン 로그인
employee staff worker 社員 従業員 職員 직원 사원
user account ユーザー ユーザ 利用者 アカウント 사용자 유저 계정
member メンバー 会員 멤버 회원
customer client 顧客 取引先 고객 거래처
department division 部署 部門 부서
organization org company 組織 会社 조직 회사
team group チーム グループ 팀 그룹
role permission 権限 ロール 권한 역할
project プロジェクト 案件 프로젝트
task タスク 作業 작업 태스크
issue ticket 課題 チケット イシュー 이슈 티켓
comment コメント 댓글 코멘트
message メッセージ 메시지
channel チャンネル チャネル 채널
notification 通知 알림
mail email メール 메일
file attachment ファイル 添付 파일 첨부
image photo picture 画像 写真 이미지 사진
document 文書 書類 ドキュメント 문서
record レコード 레코드
repository repo リポジトリ 저장소 리포지토리
branch ブランチ 브랜치
label tag ラベル タグ 라벨 태그
order 注文 受注 発注 주문
product item 商品 製品 상품 제품
inventory stock 在庫 재고
price 価格 料金 가격 요금
invoice bill 請求 청구 인보이스
payment charge 支払 決済 결제
refund 返金 払い戻 환불
subscription 定期 購読 サブスク 구독
contract 契約 계약
expense 経費 경비
sales revenue 売上 매출
salary payroll wage 給与 給料 급여 월급 연봉
attendance 勤怠 出勤 근태 출근
leave vacation holiday 休暇 有給 休日 휴가 연차
booking reservation reserve 予約 예약
room 会議室 部屋 회의실
meeting 会議 회의
schedule calendar 予定 日程 スケジュール カレンダー 일정 캘린더
event イベント 이벤트
shipment shipping delivery 配送 出荷 배송
store shop 店舗 매장
address 住所 주소
report レポート 報告 보고서 리포트
history log 履歴 ログ 이력 내역 로그
status state 状態 状況 ステータス 상태
setting configuration config 設定 설정
profile プロフィール 프로필
password パスワード 비밀번호
count 件数 개수 건수
`;

export const SYNONYMS: string[][] = ROWS.trim()
  .split("\n")
  .map((row) => row.split(" "));
