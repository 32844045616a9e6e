import { type Band, GENRES } from "./codes.js";
import { type Place, PLACES } from "./places.js";

// Every shop is invented. The lists have different lengths, so that their combinations vary.
const KINDS: [genre: number, trade: string, slogan: string, yen: number][] = [
  [1, "個室居酒屋", "旬の肴と日本酒を個室で", 3500],
  [4, "寿司", "朝どれの魚を握りで", 7500],
  [6, "トラットリア", "手打ちパスタと窯焼きピザ", 4500],
  [1, "炭火焼鳥", "備長炭で焼く焼き鳥と地酒", 3000],
  [8, "焼肉", "和牛を一頭買い", 5500],
  [7, "中華酒家", "点心と本格四川料理", 2500],
  [13, "らーめん", "煮干しが香る醤油ラーメン", 900],
  [2, "肉バル", "塊肉とワインで乾杯", 4000],
  [17, "韓国食堂", "サムギョプサルとチゲ", 3000],
  [4, "割烹", "季節の会席と天ぷら", 14_000],
  [14, "喫茶", "自家焙煎の珈琲と焼き菓子", 1200],
];
const NAMES =
  "こもれび 月あかり 汐まねき 風車 ひだまり 青海波 つばめ 灯台 山ぼうし 雪どけ 木の実 七宝 やまびこ".split(
    " ",
  );
const READINGS =
  "こもれび つきあかり しおまねき かざぐるま ひだまり せいがいは つばめ とうだい やまぼうし ゆきどけ このみ しっぽう やまびこ".split(
    " ",
  );
const HOURS: [open: string, close: string][] = [
  ["月～日、祝日、祝前日: 17:00～23:30 （料理L.O. 22:30 ドリンクL.O. 23:00）", "なし"],
  ["月～金、祝前日: 11:30～14:0017:30～23:00土: 17:00～22:00", "日、祝日"],
  [
    "月～木、日、祝日: 16:00～23:00 （料理L.O. 22:00）金、土、祝前日: 16:00～翌3:00 （料理L.O. 翌2:00）",
    "年中無休",
  ],
  ["火～日、祝日: 11:00～15:00 （料理L.O. 14:30）17:00～22:30 （料理L.O. 21:45）", "月"],
  ["月～日: 11:00～翌0:00", "不定休"],
  ["月～土: 18:00～翌1:00 （料理L.O. 翌0:00 ドリンクL.O. 翌0:30）", "月（第１・第３）、日"],
  ["月～金: 10:30～17:30 （ドリンクL.O. 17:00）", "土、日、祝日"],
];

/** A shop for the stand-in to serve. Fields that you give replace the invented ones. */
export interface ShopSeed extends Record<string, unknown> {
  /** The station whose surroundings the shop stands in. The default is 浜松町. */
  near?: string;
  /** A price, which chooses the shop's budget band. */
  yen?: number;
}

function pick<Item>(items: readonly Item[], turn: number): Item {
  const item = items[turn % items.length];
  if (item === undefined) throw new Error("There is nothing to choose from.");
  return item;
}

function amenities(turn: number) {
  const either = (every: number, yes = "あり", no = "なし") => (turn % every === 0 ? no : yes);
  return {
    ...(turn % 12 !== 11 && { course: either(5) }),
    free_drink: either(4, "あり ：2時間制"),
    free_food: either(1),
    private_room: either(3, "あり ：4～12名様", "なし ：半個室のご用意あり"),
    horigotatsu: either(2),
    tatami: either(2),
    parking: "なし ：近くにコインパーキングあり",
    barrier_free: either(2),
    wifi: either(3, "あり", "未確認"),
    card: either(6, "利用可", "利用不可"),
    charter: either(2, "貸切可 ：20名様から", "貸切不可 ：ご相談は可能です"),
    non_smoking: pick(["全面禁煙", "全面禁煙", "一部禁煙", "禁煙席なし", "未確認"], turn),
    child: pick(["お子様連れ歓迎", "お子様連れOK ：ご注意：20時まで", "お子様連れ不可"], turn),
    english: either(2),
    show: "なし",
    karaoke: "なし",
    tv: either(2),
    band: "不可",
    pet: turn % 10 === 7 ? "可" : "不可",
    wedding: turn % 4 === 1 ? "二次会のご相談を承ります" : "",
  };
}

function invent(place: Place, turn: number, bands: Band[], { yen: price, ...fields }: ShopSeed = {}) {
  const [genre, trade, slogan, usualYen] = pick(KINDS, turn);
  const [open, close] = pick(HOURS, turn);
  const yen = price ?? usualYen;
  const band = bands.find(({ upTo }) => yen <= upTo);
  const id = `J999${String(turn + 1).padStart(6, "0")}`;
  const page = (part: string) => `https://www.hotpepper.jp/str${id}/${part}?vos=nhppalsa000016`;
  const photo = (size: string) =>
    `https://imgfp.hotp.jp/IMGH/00/00/P${id.slice(1)}/P${id.slice(1)}_${size}.jpg`;
  const station = place.station.replace(/（.*/, "");
  // A spiral around the station, out to about 400 m.
  const metres = 50 + ((turn * 37) % 350);
  const angle = turn * 2.4;
  return {
    id,
    name: `${trade} ${pick(NAMES, turn)} ${station}${turn % 4 === 0 ? "駅前" : ""}店`,
    name_kana: pick(READINGS, turn),
    address: `${place.town}${pick(["１", "2", "3"], turn)}-${(turn % 19) + 1}-${(turn % 8) + 1} 見本ビル${(turn % 5) + 1}F`,
    station_name: place.station,
    lat: Number((place.lat + (metres * Math.cos(angle)) / 111_000).toFixed(7)),
    lng: Number((place.lng + (metres * Math.sin(angle)) / 90_500).toFixed(7)),
    ...place.areas,
    genre: { ...pick(GENRES, genre - 1), catch: slogan },
    ...(genre === 2 && { sub_genre: pick(GENRES, 0) }),
    budget: { code: band?.code ?? "", name: band?.name ?? "", average: turn % 8 === 3 ? "" : `${yen}円` },
    budget_memo: genre === 1 ? "お通し代400円" : "",
    capacity: 16 + (turn % 9) * 8,
    party_capacity: pick([24, 40, 6, 60, "", 12, 30, 80], turn),
    catch: turn % 2 === 0 ? "宴会のご予約受付中" : "",
    access: `${station}駅から徒歩${Math.ceil(metres / 80)}分`,
    mobile_access: `${station}駅ｽｸﾞ`,
    open,
    close,
    lunch: /: 1[01]:/.test(open) ? "あり" : "なし",
    midnight: open.includes("翌") ? "営業している" : "営業していない",
    ...amenities(turn),
    other_memo: "",
    shop_detail_memo: "",
    ktai_coupon: turn % 2,
    urls: { pc: page("") },
    coupon_urls: { pc: page("map/"), sp: page("scoupon/") },
    photo: {
      pc: { l: photo("238"), m: photo("168"), s: photo("58_s") },
      mobile: { l: photo("168"), s: photo("100") },
    },
    logo_image: "https://imgfp.hotp.jp/SYS/cmn/images/common/diary/custom/m30_img_noimage.gif",
    ...fields,
  };
}

export type Shop = ReturnType<typeof invent>;

const ODDITIES: ShopSeed[] = [
  { near: "横浜", name: "浜松町仕込み 餃子の見本軒 横浜店", catch: "浜松町の味を横浜で" },
  { name: "気まぐれ酒場 見本亭", open: "月～金／夕方から売り切れまで", close: "不定休" },
  { name: "食堂 みほん", budget: { code: "", name: "", average: "" }, capacity: "", party_capacity: "" },
  // Numbers have also arrived as strings.
  { name: "洋食 見本屋", lat: "35.6575", lng: "139.7590", capacity: "28", party_capacity: "20" },
];

/** The shops for `seeds`, or without them the usual sample. */
export function inventShops(bands: Band[], seeds?: ShopSeed[]): Shop[] {
  const usual = seeds ? [] : PLACES.flatMap((place) => Array.from({ length: place.shops }, () => place));
  return [
    ...usual.map((place, turn) => invent(place, turn, bands)),
    ...(seeds ?? ODDITIES).map(({ near = "浜松町", ...seed }, index) => {
      const places = PLACES.filter(({ station }) => station === near);
      return invent(pick(places, 0), usual.length + index, bands, seed);
    }),
  ];
}
