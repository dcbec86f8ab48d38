import { effect } from "@preact/signals";
import { render } from "preact";
import { syncProgress } from "./learn/progress.ts";
import { locale } from "./lib/i18n.ts";
import { followKeys } from "./lib/keys.ts";
import { prefs } from "./lib/prefs.ts";
import { followLinks } from "./lib/router.ts";
import { guardTaps } from "./lib/taps.ts";
import { App } from "./shell/App.tsx";

effect(() => {
  document.documentElement.lang = locale.value;
  document.documentElement.classList.toggle("four-colours", prefs.fourColours.value);
});
guardTaps();
followKeys();
followLinks();
syncProgress();
render(<App />, document.getElementById("app")!);
