/** Starts the game that the project's `game.js` describes. */
import { Engine } from "../../engine";
import { optional } from "../../errors";
import { type Instantiate, startPython } from "../../python";
import { canPlayHere } from "./base-library";
import { showHealthNotice } from "./health-notice";
import { listen, Visits } from "./listen";
import { unpack } from "./packages";
import { Phone } from "./phone";
import type { Project } from "./project";
import { tell } from "./requests";
import { connectServices } from "./services";
import { WORDS } from "./words";

/** WeChat's typings promise an instance, and its guide `{instance}`, as on the web. */
function instantiateFrom(path: string): Instantiate {
  return async (imports) => {
    const result = await WXWebAssembly.instantiate(path, imports as WXWebAssembly.Imports);
    return ("instance" in result ? result.instance : result) as WebAssembly.Instance;
  };
}

async function start(phone: Phone, project: Project): Promise<void> {
  const visits = new Visits();
  const { age } = project.services;
  const [main, python] = await Promise.all([
    unpack(project.main),
    startPython(project.program, instantiateFrom(project.runtime)),
    age && optional(() => showHealthNotice(phone, age, project.ink, project.ground)),
  ]);
  const engine = new Engine(phone, python, project.savePrefix);
  const { language, level } = phone;
  engine.boot(main, {
    language,
    reducedMotion: false,
    project: project.project,
    level,
    services: connectServices(engine, phone.requests, project.services),
    code: visits.takeCode(),
  });
  listen(engine, phone, visits);
  // Tests and the DevTools console find what is on the screen through this.
  GameGlobal.minicade.placed = () => engine.display.placed;
}

if (canPlayHere()) {
  const project: Project = GameGlobal.minicade;
  const phone = new Phone(project);
  start(phone, project).catch((error) => phone.showError(error));
} else void tell("", `${WORDS.zh.tooOld}\n${WORDS.en.tooOld}`, WORDS.zh);
