// The pages without a table.
import { storeForOffline } from "./device/offline.js";
import "./device/settings.js";

addEventListener("load", () => storeForOffline());
