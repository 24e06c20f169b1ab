import { render } from "preact";
import { App } from "./App";
import { watchHealth } from "./api/health";
import { key } from "./api/key";
import { onLeaving } from "./leaving";
import { purgeHeaders } from "./playground/storage";
import { keepFocus } from "./ui/focus";

const root = document.getElementById("app") ?? document.body;

purgeHeaders(); // here too, as an operator may never open the Playground again
void watchHealth();
keepFocus();
render(<App />, root);
onLeaving(() => {
  render(null, root);
  key.value = "";
});
