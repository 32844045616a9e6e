import { PREFECTURES } from "./codes.js";

const SHINAGAWA = "Y025 品川･目黒･田町･浜松町･五反田";
const GINZA = "Y005 銀座・有楽町・新橋・築地・月島";
const TOKYO = "Y010 東京・大手町・日本橋・人形町";

type Row = [
  station: string,
  lat: number,
  lng: number,
  town: string,
  middle: string,
  small: string,
  shops: number,
];

// The stations are real. Most area codes are made up, and 府中, 日本橋 and 霞ケ関 each name two places.
const ROWS: Row[] = [
  ["浜松町", 35.6554, 139.7571, "東京都港区浜松町", SHINAGAWA, "浜松町", 48],
  ["大門", 35.6568, 139.7546, "東京都港区芝大門", SHINAGAWA, "大門", 24],
  ["竹芝", 35.6541, 139.762, "東京都港区海岸", SHINAGAWA, "竹芝", 8],
  ["田町", 35.6457, 139.7476, "東京都港区芝", SHINAGAWA, "田町", 16],
  ["新橋", 35.6663, 139.7583, "東京都港区新橋", GINZA, "新橋", 40],
  ["銀座", 35.6717, 139.765, "東京都中央区銀座", GINZA, "銀座", 24],
  ["霞ケ関", 35.6738, 139.7509, "東京都千代田区霞が関", GINZA, "霞が関", 6],
  ["東京", 35.6812, 139.7671, "東京都千代田区丸の内", TOKYO, "丸の内", 16],
  ["日本橋", 35.6821, 139.7746, "東京都中央区日本橋", TOKYO, "日本橋", 16],
  ["新宿", 35.6896, 139.7006, "東京都新宿区新宿", "Y055 新宿", "新宿東口", 130],
  ["渋谷", 35.658, 139.7016, "東京都渋谷区道玄坂", "Y030 渋谷", "道玄坂", 32],
  ["市ケ谷", 35.691, 139.7356, "東京都千代田区五番町", "Y013 四ツ谷・麹町・市ヶ谷・九段下", "市ヶ谷", 8],
  ["四ツ谷", 35.686, 139.7302, "東京都新宿区四谷", "Y013 四ツ谷・麹町・市ヶ谷・九段下", "四ツ谷", 8],
  [
    "御茶ノ水",
    35.6996,
    139.765,
    "東京都千代田区神田駿河台",
    "Y020 神田・神保町・秋葉原・御茶ノ水",
    "御茶ノ水",
    8,
  ],
  [
    "押上（スカイツリー前）",
    35.7104,
    139.8133,
    "東京都墨田区業平",
    "Y017 錦糸町・浅草橋・両国・亀戸",
    "押上",
    8,
  ],
  ["府中", 35.6722, 139.4801, "東京都府中市宮町", "Y077 調布・府中・千歳烏山・仙川", "府中", 12],
  ["横浜", 35.4658, 139.6223, "神奈川県横浜市西区南幸", "Y901 横浜", "横浜西口", 16],
  ["霞ヶ関", 35.9256, 139.4429, "埼玉県川越市霞ケ関東", "Y902 川越", "川越市その他", 3],
  ["梅田", 34.7029, 135.4977, "大阪府大阪市北区角田町", "Y903 梅田", "梅田駅周辺", 24],
  ["日本橋", 34.6669, 135.5063, "大阪府大阪市中央区日本橋", "Y904 なんば・日本橋", "千日前", 12],
  ["府中", 34.5693, 133.2366, "広島県府中市府川町", "Y905 福山・府中", "府中市", 4],
];

export const PLACES = ROWS.flatMap(([station, lat, lng, town, middle, small, shops], index) =>
  PREFECTURES.filter(({ name }) => town.startsWith(name)).map(({ code, name, ...parents }) => ({
    station,
    lat,
    lng,
    town,
    shops,
    areas: {
      ...parents,
      large_area: { code, name },
      middle_area: { code: middle.slice(0, 4), name: middle.slice(5) },
      small_area: { code: `XA${index.toString(36).toUpperCase().padStart(2, "0")}`, name: small },
    },
  })),
);

export type Place = (typeof PLACES)[number];
