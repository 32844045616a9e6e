/** Recruit asks for this wherever its data is shown. */
export const CREDIT = {
  credit: "Powered by ホットペッパーグルメ Webサービス",
  credit_url: "http://webservice.recruit.co.jp/",
};

/** And for this wherever its photos are. */
export const PHOTO_CREDIT = "【画像提供：ホットペッパー グルメ】";

export const BOOKING_NOTE = "HotPepper's API knows nothing of free tables: check and book at the shop's url.";
