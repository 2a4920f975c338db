// The build puts this at the top of each game's page, so that Python starts before anything else has loaded.
import { spawn } from "./spawn.js";

window.early = spawn("default");
