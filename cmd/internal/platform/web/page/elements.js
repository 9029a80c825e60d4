// Lays an invisible element over each thing that the game draws, for screen readers and the keyboard.

/**
 * @typedef {{Name: string, Index: number}} ID
 * @typedef {object} Spot is package widget's.
 * @property {ID} ID
 * @property {string} Role
 * @property {{X: number, Y: number, W: number, H: number}} Rect
 * @property {string} Label
 * @property {string} Value
 * @property {number} Level
 * @property {number} Low
 * @property {number} High
 * @property {boolean} On
 * @property {boolean} Toggles
 * @property {boolean} Disabled
 * @property {boolean} Stop
 * @typedef {{Spots: Spot[], Focus: ID, Scale: number, Language: string, Ink: string, Paper: string, Edge: string}} Description
 */

const root = document.body.appendChild(document.createElement("main"));
root.id = "elements";
/** @type {Map<string, HTMLElement>} */
let elements = new Map();
/** @type {HTMLElement | undefined} the one that has the game's focus */
let focused;
let made = 0;
let composing = false;

/** @type {Record<string, string>} the attribute that says that a thing is on */
const states = { switch: "aria-checked", radio: "aria-checked", option: "aria-selected" };
const groups = ["radiogroup", "listbox", "log"];
const covers = ["dialog", "menu"];

/** @param {Spot} spot */
function create(spot) {
  const element = document.createElement(spot.Role === "textbox" ? "input" : "div");
  element.id = `element-${made++}`;
  element.setAttribute("role", spot.Role);
  Object.assign(element.dataset, { name: spot.ID.Name, index: spot.ID.Index });
  if (element instanceof HTMLInputElement) {
    Object.assign(element, { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: false, enterKeyHint: "done" });
  }
  return element;
}

/** @type {(element: HTMLElement, spot: Spot, scale: number) => void} */
function update(element, spot, scale) {
  const { Role: role, Rect: rect } = spot;
  const labelled = [...groups, ...covers, "group", "textbox", "slider", "application"].includes(role);
  const slider = role === "slider";
  const attributes = {
    "tabindex": spot.Stop && 0,
    "aria-label": labelled && spot.Label,
    "placeholder": role === "textbox" && spot.Label,
    "aria-disabled": spot.Disabled,
    "aria-modal": role === "dialog",
    "aria-level": role === "heading" && 2,
    "aria-valuenow": slider && spot.Level,
    "aria-valuemin": slider && spot.Low,
    "aria-valuemax": slider && spot.High,
    "aria-valuetext": slider && spot.Value,
    "aria-pressed": spot.Toggles && String(spot.On),
    [states[role] ?? "aria-current"]: role in states ? String(spot.On) : spot.On && !spot.Toggles,
  };
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === "") {
      element.removeAttribute(name);
    } else if (element.getAttribute(name) !== String(value)) {
      element.setAttribute(name, String(value));
    }
  }
  if (!labelled && element.textContent !== spot.Label) {
    element.textContent = spot.Label;
  }
  if (element instanceof HTMLInputElement && element.value !== spot.Value && !composing) {
    element.value = spot.Value;
  }
  const [left, top, width, height] = [rect.X, rect.Y, Math.max(rect.W, 0), Math.max(rect.H, 0)].map((n) => `${n * scale}px`);
  Object.assign(element.style, { left, top, width, height });
}

/** @param {Description} screen */
function show({ Spots: spots, Focus: focus, Scale: scale, ...screen }) {
  if (document.documentElement.lang !== screen.Language) {
    document.documentElement.lang = screen.Language;
  }
  for (const [name, value] of Object.entries({ unit: `${scale}px`, ink: screen.Ink, paper: screen.Paper, edge: screen.Edge })) {
    root.style.setProperty(`--${name}`, value);
  }

  const old = elements;
  elements = new Map();
  const listed = spots.map((spot) => {
    let key = `${spot.Role} ${spot.ID.Index} ${spot.ID.Name}`;
    while (elements.has(key)) {
      key += "+";
    }
    const element = old.get(key) ?? create(spot);
    old.delete(key);
    elements.set(key, element);
    update(element, spot, scale);
    return element;
  });
  const active = document.activeElement;
  old.forEach((element) => element.remove());
  arrange(spots, listed);

  // Tab may take the page's focus elsewhere, so it is moved only when the game's has moved, or it was lost just now.
  const next = listed.find((_, i) => spots[i].Stop && spots[i].ID.Name === focus.Name && spots[i].ID.Index === focus.Index);
  if (next && next !== document.activeElement && (next !== focused || active !== document.activeElement)) {
    next.focus({ preventScroll: true });
    if (next instanceof HTMLInputElement) {
      next.select();
    }
  }
  focused = next;
}

/** @type {(outer: Spot["Rect"], inner: Spot["Rect"]) => boolean} */
const holds = (outer, inner) => inner.X >= outer.X && inner.X < outer.X + outer.W && inner.Y >= outer.Y && inner.Y < outer.Y + outer.H;

/**
 * Puts the elements in order, each in its group or dialog, and moves none that is in its place.
 * @type {(spots: Spot[], listed: HTMLElement[]) => void}
 */
function arrange(spots, listed) {
  /** @type {Map<HTMLElement, Element>} the last child so far of each parent */
  const last = new Map();
  let [cover, group] = [root, root];
  let card = -1;
  spots.forEach(({ Role: role, ID: id, On: on, Rect: rect }, i) => {
    const element = listed[i];
    const grouped = role === "radio" || role === "option" || (role === "paragraph" && id.Name === "log");
    const parent = grouped ? group : ["status", "alert", "log"].includes(role) ? root : card >= 0 && holds(spots[card].Rect, rect) ? listed[card] : cover;
    const place = last.has(parent) ? last.get(parent)?.nextSibling : parent.firstChild;
    if (place !== element) {
      parent.insertBefore(element, place ?? null);
    }
    last.set(parent, element);
    if (grouped && on && group.getAttribute("aria-activedescendant") !== element.id) {
      group.setAttribute("aria-activedescendant", element.id);
    }
    if (role === "paragraph" && spots[i - 2]?.Role === "dialog") {
      parent.setAttribute("aria-describedby", element.id); // the question, which follows the title
    }
    group = groups.includes(role) ? element : group;
    card = role === "group" ? i : card;
    cover = covers.includes(role) ? element : cover;
  });
}

document.addEventListener("describe", (event) => show(JSON.parse(/** @type {CustomEvent<string>} */ (event).detail)));
root.addEventListener("compositionstart", () => (composing = true));
root.addEventListener("compositionend", (event) => {
  composing = false;
  event.target?.dispatchEvent(new Event("input", { bubbles: true })); // so that the field shows what the game kept of it
});
// The game decides where a click puts the focus.
document.addEventListener("mousedown", (event) => {
  if (event.target instanceof HTMLCanvasElement || (event.target instanceof HTMLDivElement && root.contains(event.target))) {
    event.preventDefault();
  }
});
