/** Edits of a board. Each returns the part of the state that changes. */

export const NEW = "new";
export const TRAY = "tray";

export const targetKey = (side, place) => `${side}:${place}`;

export function absent(state, side) {
  const present = new Set(state[side].flat());
  return state.mentions.filter((name) => !present.has(name));
}

/** Move `names` to a cluster (by index), to a new cluster, or off this side. */
export function move(state, side, names, place) {
  const inOrder = (cluster) => state.mentions.filter((name) => cluster.includes(name));
  const clusters = state[side].map((cluster, index) =>
    index === place ? inOrder([...cluster, ...names]) : cluster.filter((name) => !names.includes(name)),
  );
  if (place === NEW) clusters.push(names);
  const patch = { [side]: clusters.filter((cluster) => cluster.length) };
  if (side === "gold") {
    let unused = 1;
    while (state.numbers.includes(unused)) unused++;
    patch.numbers = [...state.numbers, unused].filter((_, index) => clusters[index]?.length);
  }
  return patch;
}

/** Where `names` are, and the edit for every other place on their side. */
export function destinations(state, side, names) {
  const at = state[side].findIndex((cluster) => cluster.includes(names[0]));
  const home = at < 0 ? TRAY : at;
  const alreadyApart = state[side][at]?.length === names.length;
  const places = [...state[side].keys(), NEW, TRAY].filter((place) => place !== home && !(place === NEW && alreadyApart));
  return {
    home: targetKey(side, home),
    options: Object.fromEntries(places.map((place) => [targetKey(side, place), move(state, side, names, place)])),
  };
}

export function remove(state, name) {
  const at = state.mentions.indexOf(name);
  const pinned = state.pinned && move(state, "pinned", [name], TRAY).pinned;
  return {
    ...move(state, "gold", [name], TRAY),
    ...move(state, "system", [name], TRAY),
    pinned: pinned?.length ? pinned : null,
    mentions: state.mentions.filter((_, index) => index !== at),
    spans: state.spans.filter((_, index) => index !== at),
  };
}
