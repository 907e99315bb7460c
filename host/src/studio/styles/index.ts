import areas from "./areas.css";
import base from "./base.css";
import frame from "./frame.css";
import messages from "./messages.css";
import narrow from "./narrow.css";

export const css = [base, frame, messages, areas, narrow].join("");
