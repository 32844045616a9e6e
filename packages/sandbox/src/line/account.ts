// An invented LINE Official Account. None of these people or IDs is real.

const idOf = (prefix: string, number: number) => prefix + number.toString(16).padStart(32, "a");

/** The access token and the channel secret that the stand-in accepts. */
export const CHANNEL = { accessToken: "sandbox-line-access-token", secret: "sandbox-line-channel-secret" };

/** The invented Official Account, as LINE describes it. */
export const BOT = {
  userId: idOf("U", 0xb07),
  basicId: "@000kumiki",
  displayName: "組木サンプル",
  chatMode: "bot",
  markAsReadMode: "auto",
};

/** The account's three invented friends, who speak Japanese, Korean and English. */
export const FRIENDS = [
  { userId: idOf("U", 1), displayName: "見本 花子", language: "ja", statusMessage: "金曜は幹事です" },
  { userId: idOf("U", 2), displayName: "김견본", language: "ko" },
  { userId: idOf("U", 3), displayName: "Sam Sample", language: "en" },
] as const;

/** LINE accepts messages for this user and never delivers them. */
export const BLOCKED_USER_ID = idOf("U", 0xdead);

/** An invented group that the account is in. */
export const GROUP = { groupId: idOf("C", 1), groupName: "金曜の飲み会", members: 8 };

export const USER_ID = /^U[0-9a-f]{32}$/;

/** One of LINE's own objects, such as a message. */
export type JsonObject = Record<string, unknown>;

/** What one send brought to one user or group. */
export interface Delivery {
  /** The ID of the user or group. */
  to: string;
  /** The LINE message objects that they got. */
  messages: JsonObject[];
}

/** A rich menu that the account has. */
export interface RichMenu {
  /** The menu as it was sent to LINE. */
  definition: JsonObject;
  /** Its picture, once that has been uploaded. */
  image?: Buffer;
}

/** An audience that the account has. */
export interface Audience {
  /** The audience's name. */
  description: string;
  /** The user IDs in it. */
  ids: Set<string>;
  /** LINE's word for its state, such as `READY`. */
  status: string;
  /** The state of each upload of IDs. */
  jobs: { jobStatus: string }[];
}

/** What LINE remembers. Tests may read and change it. */
export interface Account {
  /** Only a verified account may list its followers. */
  verified: boolean;
  /** The month's limit of messages, if the plan has one, and how many are used. */
  quota: { limit?: number | undefined; used: number };
  /** The account's friends, by user ID. */
  friends: Map<string, { userId: string; displayName: string }>;
  /** One entry for each user or group that a send reached, oldest first. */
  delivered: Delivery[];
  /** The rich menus, by ID. */
  richMenus: Map<string, RichMenu>;
  /** The ID of the default rich menu, or "console" for one that was set in LINE's web console. */
  defaultRichMenu?: string | undefined;
  /** The ID of each user's own rich menu. */
  linkedMenus: Map<string, string>;
  /** The reply tokens that are still good, each with its chat. */
  replyTokens: Map<string, { chat: string; until: number }>;
  /** The pictures and files that customers sent, by message ID. */
  contents: Map<string, { mediaType: string; bytes: Uint8Array }>;
  /** The audiences, by ID. */
  audiences: Map<number, Audience>;
  /** The coupons, by ID. */
  coupons: Map<string, JsonObject>;
}

export const createAccount = (): Account => ({
  verified: false,
  quota: { limit: 200, used: 12 },
  friends: new Map(FRIENDS.map((friend) => [friend.userId, friend])),
  delivered: [],
  richMenus: new Map(),
  linkedMenus: new Map(),
  replyTokens: new Map(),
  contents: new Map(),
  audiences: new Map(),
  coupons: new Map(),
});

/** Adds invented friends, and returns their IDs. */
export function addFriends({ friends }: Account, count: number): string[] {
  return Array.from({ length: count }, () => {
    const userId = `U${friends.size.toString(16).padStart(32, "0")}`;
    friends.set(userId, { userId, displayName: `Friend ${friends.size}` });
    return userId;
  });
}
