import { CREDIT, PHOTO_CREDIT } from "../shop/credits.js";
import { LABELS } from "./labels.js";
import { CONNECT, DRAW } from "./scripts.js";
import { STYLE } from "./style.js";

export const page = (cardsKey: string): string => /* html */ `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Restaurants</title>
<style>${STYLE}</style>
</head>
<body>
<script type="module">
const { LABELS, CREDIT, PHOTO_CREDIT, CARDS_KEY } = ${JSON.stringify({ LABELS, CREDIT, PHOTO_CREDIT, CARDS_KEY: cardsKey })};
${DRAW}${CONNECT}</script>
</body>
</html>
`;
