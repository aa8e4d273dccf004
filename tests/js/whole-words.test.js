import assert from "node:assert/strict";
import { test } from "node:test";
import { toWholeWords } from "../../assets/js/coref/whole-words.js";

const CASES = {
  "😀 T[he old doct]or met": "The old doctor",
  "Th[e old doctor m]et": "old doctor",
  "the doc[t]or met": "doctor",
  "met [Mary]'s brother": "Mary",
  "[山田]先生は": "山田",
  "[철수]가 왔다": "철수",
};

for (const [selected, wanted] of Object.entries(CASES)) {
  test(`${selected} marks “${wanted}”`, () => {
    const [before, inside] = selected.split(/[[\]]/).map((part) => [...part].length);
    const text = selected.replace(/[[\]]/g, "");
    const { start, end } = toWholeWords(text, before, before + inside);
    assert.equal([...text].slice(start, end).join("").trim(), wanted);
  });
}
