/** The lessons page: the list, or one step. */
import { Address } from "../address.js";
import { fill, h } from "../dom.js";
import { onStepKey, Presenting } from "../presenting.js";
import { catalogue } from "./catalogue.js";
import { StepView } from "./step.js";

const OWN_FILE = "whyscore lesson file";

export function lessonsPage(root, link) {
  const stage = h(".stage");
  root.append(stage);
  const presenting = new Presenting(root, link.signal, (on) => view?.restart(on));
  const address = new Address((query) => go(query));
  /** A lecturer's own lesson never leaves this tab except to be read. */
  let file = JSON.parse(sessionStorage.getItem(OWN_FILE));
  let view = null;
  let asked = null;
  let run = null;

  function go(query, { offered = file, revealed = false, push = false } = {}) {
    root.dataset.ready = false;
    view?.close();
    view = null;
    asked = { offered, revealed, push, revision: link.send({ place: { query, file: offered } }) };
  }

  function arrive({ step, problem, catalogue: lessons }) {
    const { offered, revealed, push } = asked;
    asked = null;
    if (!problem) {
      file = offered;
      sessionStorage.setItem(OWN_FILE, JSON.stringify(file));
      address.write(step?.query ?? "", push);
    }
    if (step) {
      view = new StepView({ root, stage, link, presenting, go }, step, file, revealed);
      return;
    }
    if (presenting.on) presenting.switch(false);
    fill(stage, catalogue(lessons, problem, go));
    root.dataset.ready = true;
  }

  onStepKey(link.signal, (by) => (view ? view.advance(by) : false));
  addEventListener("popstate", () => address.read(true), { signal: link.signal });
  return {
    receive(data) {
      if (data.run !== run) address.read(true);
      run = data.run;
      if (asked && data.reply?.revision === asked.revision) arrive(data.reply);
      else view?.store.receive(data.reply);
    },
  };
}
