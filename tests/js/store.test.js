import assert from "node:assert/strict";
import { test } from "node:test";

import { Store } from "../../assets/js/store.js";

const turn = () => new Promise((resolve) => setImmediate(resolve));

/** A lab whose state is {n, flip}. A negative n is refused, and its one request reads a number. */
function reply({ state, requests, ui, drawn }) {
  let now = state ?? { n: 0, flip: false };
  if (now.n < 0) return { refusal: "Negative." };
  const errors = requests.map(({ text }) => {
    if (Number.isNaN(Number(text))) return "Not a number.";
    now = { ...now, n: Number(text) };
    return null;
  });
  const drawing = String(now.n);
  const panels = [{ figure: drawing === drawn ? undefined : `figure ${now.n}` }];
  const view = { score: now.n * 10, display_fields: ["flip"], drawing, panels, exports: ui.exports && "files" };
  return { state: now, errors, view };
}

async function opened() {
  const asked = [];
  const ask = (message) => new Promise((resolve) => asked.push({ message, answer: () => resolve(reply(message)) }));
  const store = new Store(ask, () => {});
  const settle = async () => {
    for (await turn(); asked.length; await turn()) asked.splice(0).at(-1).answer();
  };
  store.sync();
  await settle();
  return { store, asked, settle };
}

test("an edit shows at once, and is settled by its answer", async () => {
  const { store, settle } = await opened();
  store.edit({ n: 1 });
  assert.deepEqual([store.state.n, store.view.score, store.settled], [1, 0, false]);
  await settle();
  assert.deepEqual([store.view.score, store.settled], [10, true]);
});

test("the edits of one turn go out as one message", async () => {
  const { store, asked } = await opened();
  store.edit({ n: 1 });
  store.edit({ n: 2 });
  store.setUi({ dark: true });
  await turn();
  assert.deepEqual(
    asked.map(({ message }) => [message.state.n, message.ui.dark]),
    [[2, true]],
  );
});

test("only the answer to the newest message counts", async () => {
  const { store, asked } = await opened();
  for (const n of [1, 2]) {
    store.edit({ n });
    await turn();
  }
  asked[1].answer();
  await turn();
  asked[0].answer();
  await turn();
  assert.deepEqual([store.state.n, store.view.score], [2, 20]);
});

test("undo and redo retrace the edits, but not a switch of the view", async () => {
  const { store } = await opened();
  store.edit({ n: 1 });
  store.edit({ n: 2 });
  store.edit({ n: 3 }, true);
  store.edit({ flip: true });
  store.undo();
  assert.deepEqual(store.state, { n: 1, flip: true });
  store.redo();
  assert.deepEqual(store.state, { n: 3, flip: true });
});

test("a refused edit is taken back, with its reason", async () => {
  const { store, settle } = await opened();
  store.edit({ n: 1 });
  store.edit({ n: -1 });
  await settle();
  assert.deepEqual([store.state.n, store.view.score, store.notice], [1, 10, "Negative."]);
});

test("a request is one step to undo, and one that fails is none", async () => {
  const { store, settle } = await opened();
  const outcomes = Promise.all(["7", "x"].map((text) => store.attempt({ kind: "set", text })));
  await settle();
  assert.deepEqual([await outcomes, store.state.n, store.notice], [[true, false], 7, "Not a number."]);
  store.undo();
  assert.equal(store.state.n, 0);
});

test("figures that were left out are kept, and a fetched part is asked for once", async () => {
  const { store, settle } = await opened();
  const fetched = store.fetch("exports");
  await settle();
  assert.deepEqual([await fetched, store.view.panels, store.ui], ["files", [{ figure: "figure 0" }], {}]);
});
