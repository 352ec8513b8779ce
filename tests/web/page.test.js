// Every topic, in one process: they share one build and one Chromium.
import "./topics/play.js";
import "./topics/score.js";
import "./topics/keyboard.js";
import "./topics/screen.js";
import "./topics/rules.js";
import "./topics/settings.js";
import "./topics/values.js";
import "./topics/network.js";
import "./topics/links.js";
import "./topics/files.js";
import "./topics/access.js";
import "./topics/firefox.js";
