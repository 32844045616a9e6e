import { connect } from "./connect.js";

/** A sandbox that has some finished menus already: `richmenu-0`, `richmenu-1` and so on. */
export async function withMenus(count, options = {}) {
  const connected = await connect(options);
  for (let number = 0; number < count; number++) {
    const richMenuId = `richmenu-${number}`;
    const areas = [{ action: { type: "message", label: "予約", text: "予約" } }];
    const definition = { richMenuId, name: `Menu ${number}`, chatBarText: "メニュー", areas };
    connected.account.richMenus.set(richMenuId, { definition, image: Buffer.alloc(1) });
  }
  return connected;
}
