// The site's entry to the shared screen: a second window, which watches the worker of the GM's tab.
import { CHANNEL } from "../../hosts/browser/messages.js";
import { dial } from "./dial.js";

// A worker that has just started knows nothing of the lines that the last one had.
dial(Promise.resolve(new BroadcastChannel(CHANNEL)), (_, endAll) => endAll());

void import("../phone/main.js");
