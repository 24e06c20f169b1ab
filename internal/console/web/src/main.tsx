import { render } from "preact";
import { App } from "./App";
import { watchHealth } from "./api/health";

void watchHealth();
render(<App />, document.getElementById("app") ?? document.body);
