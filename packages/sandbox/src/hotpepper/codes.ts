export interface Coded {
  code: string;
  name: string;
}

const numbered = (prefix: string, digits: number, number: number) =>
  prefix + String(number).padStart(digits, "0");

export const GENRES: Coded[] =
  `居酒屋 ダイニングバー・バル 創作料理 和食 洋食 イタリアン・フレンチ 中華 焼肉・ホルモン
  アジア・エスニック料理 各国料理 カラオケ・パーティ バー・カクテル ラーメン カフェ・スイーツ その他グルメ
  お好み焼き・もんじゃ 韓国料理`
    .split(/\s+/)
    .map((name, index) => ({ code: numbered("G", 3, index + 1), name }));

export interface Band extends Coded {
  upTo: number;
}

/** From `code:highest price` pairs in price order. The last band has no ceiling. */
function bands(pairs: string): Band[] {
  let from = "";
  return pairs.split(" ").map((pair) => {
    const [code = "", upTo] = pair.split(":");
    const name = upTo ? `${from}～${upTo}円` : `${from}円～`;
    from = String(Number(upTo) + 1);
    return { code, name, upTo: Number(upTo ?? Number.POSITIVE_INFINITY) };
  });
}

const CHEAP = "B009:500 B010:1000 B011:1500 B001:2000 B002:3000 B003:4000 B008:5000";
const DEAR = "B012:20000 B013:30000 B014";

/** The service has used both tables: 13 bands, and later 17. */
export const BUDGET_TABLES = {
  old: bands(`${CHEAP} B004:7000 B005:10000 B006:15000 ${DEAR}`),
  new: bands(`${CHEAP} B015:6000 B016:7000 B017:8000 B018:9000 B019:10000 B020:12000 B021:15000 ${DEAR}`),
};

export const PREFECTURES = Object.entries({
  関東: "東京 神奈川 埼玉 千葉 茨城 栃木 群馬",
  関西: "滋賀 京都 大阪 兵庫 奈良 和歌山",
  東海: "岐阜 静岡 愛知 三重",
  北海道: "北海道",
  東北: "青森 岩手 宮城 秋田 山形 福島",
  "北陸・甲信越": "新潟 富山 石川 福井 山梨 長野",
  中国: "鳥取 島根 岡山 広島 山口",
  四国: "徳島 香川 愛媛 高知",
  "九州・沖縄": "福岡 佐賀 長崎 熊本 大分 宮崎 鹿児島 沖縄",
}).flatMap(([region, names], regionIndex) =>
  names.split(" ").map((name, index) => {
    const tens = (regionIndex + 1) * 10;
    return {
      code: numbered("Z", 3, tens + index + 1),
      name,
      service_area: { code: `SA${tens + index + 1}`, name },
      large_service_area: { code: `SS${tens}`, name: region },
    };
  }),
);

export const FLAGS = `wifi wedding course free_drink free_food private_room horigotatsu tatami cocktail shochu
  sake wine card non_smoking charter ktai parking barrier_free sommelier night_view open_air show equipment
  karaoke band tv lunch midnight midnight_meal english pet child`.split(/\s+/);
