import assert from "node:assert/strict";
import { test } from "node:test";

import { Exchange } from "../../assets/js/hosts/exchange.js";

test("only an unanswered message is sent again, and not after the page has gone", async () => {
  const [sent, page] = [[], new AbortController()];
  const exchange = new Exchange((asked) => sent.push(asked), page.signal);
  exchange.ask("old");
  const answer = exchange.ask("new");
  exchange.resend();
  for (const { revision, message } of sent.slice(0, 2)) exchange.receive({ revision, reply: message });
  exchange.resend();
  exchange.ask("last");
  page.abort();
  exchange.resend();
  assert.equal(await answer, "new");
  assert.deepEqual(
    sent.map(({ message, attempt }) => `${message} ${attempt}`),
    ["old 1", "new 1", "new 2", "last 1"],
  );
});
