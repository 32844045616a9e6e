import { all, type Check, chosenBy, fields, label, oneOf, optional, text, uri } from "./checks.js";

export const imageUrl = uri(2000, ["https"]);

/** An action object. What its label must be depends on where it is used. */
export const action = (labelCheck: Check): Check =>
  all(
    chosenBy("type", {
      uri: fields({ uri: uri(1000, ["http", "https", "line", "tel"]) }),
      message: fields({ text: label(300) }),
      postback: fields({
        data: text(300),
        displayText: optional(label(300)),
        fillInText: optional(text(300)),
      }),
      datetimepicker: fields({ data: text(300), mode: oneOf("date", "time", "datetime") }),
      richmenuswitch: fields({ data: text(300), richMenuAliasId: text(32) }),
      clipboard: fields({ clipboardText: text(1000) }),
      camera: fields(),
      cameraRoll: fields(),
      location: fields(),
    }),
    fields({ label: labelCheck }),
  );
