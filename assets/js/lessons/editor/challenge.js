/** The part of a step's form that sets a challenge. Its solution is recorded in the preview. */
/** @import { Fields } from "./drafts.js" */
/** @import { Binding, Form } from "./fields.js" */
import { command, h } from "../../ui/dom.js";
import { tr, translatable } from "../../ui/language.js";
import { withFields } from "./drafts.js";
import { faultOf, listOf, menu, removeButton, tableOf } from "./fields.js";

const START = "start.";
const SIGNS = {
  ">": translatable("is above"),
  ">=": translatable("is at least"),
  "==": translatable("equals"),
  "!=": translatable("differs from"),
  "<=": translatable("is at most"),
  "<": translatable("is below"),
  "~": translatable("rounds to"),
};
const TASKS = {
  ">": translatable("Get {score} above {target}."),
  ">=": translatable("Get {score} to {target} or more."),
  "==": translatable("Make {score} equal {target}."),
  "!=": translatable("Make {score} differ from {target}."),
  "<=": translatable("Get {score} to {target} or less."),
  "<": translatable("Get {score} below {target}."),
  "~": translatable("Make {score} round to {target}."),
};
const COMPARISON = /^\s*([a-z][\w.-]*)\s*(==|!=|<=|>=|<|>|~)\s*(\S*)\s*$/i;

/** @param {Fields} fields */
const goalOf = (fields) => listOf(tableOf(fields.challenge).goal);

/** @param {Fields} fields @param {number} at A condition is a text, or a table that holds one. */
const conditionAt = (fields, at) => String(goalOf(fields)[at]?.holds ?? goalOf(fields)[at] ?? "");

/** @param {Fields} fields @param {Fields} changes */
export const withChallenge = (fields, changes) => ({ challenge: withFields(tableOf(fields.challenge), changes) });

/** The task that a goal sets, in words. A score's starting value stays live in them. @param {Form} form @param {any[]} goal */
function taskOf({ menus }, goal) {
  const wordsFor = (/** @type {string} */ name) => menus.numbers.find(({ value }) => value === name)?.words ?? name;
  const tasks = goal.flatMap((condition) => {
    const [whole, left, sign, right] = String(condition?.holds ?? condition).match(COMPARISON) ?? [];
    if (!whole) return [];
    const target = right.startsWith(START) ? `{${right.slice(START.length)}}` : wordsFor(right) || "…";
    return tr(TASKS[/** @type {keyof typeof TASKS} */ (sign)], { score: wordsFor(left), target });
  });
  return [tasks.length > 1 && tr("Do all of this at once."), ...tasks].filter(Boolean).join(" ");
}

/**
 * The challenge's words follow its goal, until the author rewrites them.
 * @param {Form} form @param {Fields} fields @param {any[]} goal
 */
function withGoal(form, fields, goal) {
  const { text } = tableOf(fields.challenge);
  const isOurs = !text || text === taskOf(form, goalOf(fields));
  return withChallenge(fields, { text: isOurs ? taskOf(form, goal) || undefined : text, goal });
}

/** @param {Form} form @param {Fields} fields @param {number} at @param {string} holds */
function withCondition(form, fields, at, holds) {
  const old = goalOf(fields)[at];
  return withGoal(form, fields, goalOf(fields).toSpliced(at, 1, old?.holds ? { ...old, holds } : holds));
}

/**
 * What the menus show of a condition, where a fixed number is no name. Null if it is more than one comparison.
 * @param {string} condition
 */
function chosenIn(condition) {
  const [whole, left, sign, right] = condition.match(COMPARISON) ?? [];
  return whole ? { left, sign, right: /^[a-z]/i.test(right) ? right : "" } : null;
}

/** What `challengeFields` depends on, besides the words in its boxes. @param {Form} form */
export const challengeFacts = ({ fields, menus }) => [
  ["challenge" in fields, "solution" in tableOf(fields.challenge), menus.numbers],
  goalOf(fields).map((_, at) => chosenIn(conditionAt(fields, at))),
];

/** @param {Form} form @param {() => void} record Makes the preview's next drags the solution. */
export function challengeFields(form, record) {
  const { fields, menus } = form;
  if (!menus.numbers.length) return null;
  /** @param {Fields} now On the first score that the goal does not have yet. */
  function withAnother(now) {
    const used = goalOf(now).map((_, at) => chosenIn(conditionAt(now, at))?.left);
    const { value } = menus.numbers.find((each) => !used.includes(each.value)) ?? menus.numbers[0];
    return withGoal(form, now, [...goalOf(now), `${value} > ${START}${value}`]);
  }
  const addCondition = () => form.set(withAnother);
  if (!("challenge" in fields)) return command("Add a challenge", () => (addCondition(), record()));
  /** @type {Binding} */
  const task = {
    name: "challenge.text",
    read: (now) => tableOf(now.challenge).text,
    write: (text, now) => withChallenge(now, { text: text || undefined }),
  };
  const isRecorded = "solution" in tableOf(fields.challenge);
  return [
    h("span", {}, tr("The challenge is solved when")),
    goalOf(fields).map((_, at) => conditionRow(form, at)),
    faultOf("challenge.goal"),
    faultOf("challenge.solution"),
    form.text(task, tr("The task, as students read it")),
    h(
      ".ways",
      {},
      command("Add a condition", addCondition),
      isRecorded ? command("Show my solution", record) : command("Record a solution", record),
      command("Remove the challenge", () => form.set({ challenge: undefined })),
    ),
  ];
}

/** @param {Form} form @param {number} at */
function conditionRow(form, at) {
  const { fields, menus } = form;
  const name = `goal ${at + 1}`;
  const remove = removeButton(`remove ${name}`, () =>
    form.set((now) => withGoal(form, now, goalOf(now).toSpliced(at, 1))),
  );
  const chosen = chosenIn(conditionAt(fields, at));
  if (!chosen) {
    /** @type {Binding} */
    const whole = {
      name,
      read: (now) => conditionAt(now, at),
      write: (text, now) => withCondition(form, now, at, text),
    };
    return h(".removable", {}, form.box(whole, tr("Condition")), remove);
  }
  /** @param {Fields} now @param {{left?: string, sign?: string, right?: string}} change */
  function changed(now, change) {
    const [, left, sign, right] = conditionAt(now, at).match(COMPARISON) ?? [];
    // A number that was compared with its own start still is.
    const follows = change.left && right === START + left && { right: START + change.left };
    const parts = { left, sign, right, ...follows, ...change };
    return withCondition(form, now, at, `${parts.left} ${parts.sign} ${parts.right}`);
  }
  /** @param {"left" | "sign" | "right"} part @param {string} label @param {Array<{value: string, label: string}>} options */
  const choose = (part, label, options) =>
    menu(`${name} ${part}`, label, options, chosen[part], (value) =>
      form.set((now) => changed(now, { [part]: value })),
    );
  /** @type {Binding} */
  const fixed = {
    name: `${name} number`,
    read: (now) => conditionAt(now, at).match(COMPARISON)?.[3],
    write: (text, now) => changed(now, { right: text.normalize("NFKC").replace(/[^\d.,/-]/g, "") }),
  };
  const signs = Object.entries(SIGNS).map(([value, words]) => ({ value, label: tr(words) }));
  const starts = menus.targets.filter(({ value }) => [START + chosen.left, chosen.right].includes(value));
  // These change as a student drags, so their values now would mislead.
  const moving = menus.numbers.map(({ value, words }) => ({ value, label: words }));
  const targets = [...starts, { value: "", label: tr("A number that I type") }, ...moving];
  return h(
    ".condition",
    {},
    choose("left", tr("Score"), moving),
    remove,
    choose("sign", tr("Comparison"), signs),
    choose("right", tr("Compared with"), targets),
    !chosen.right && form.box(fixed, tr("The number"), { placeholder: tr("A fraction or a decimal") }),
  );
}
