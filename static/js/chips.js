// <chip-list> shows the comma-separated text field inside it as chips. That field stays, hidden, and is what is sent.

const ENTRY = /\s*(?:('(?:[^']|'')*'|"(?:[^"]|"")*")\s*|([^,]*))(?:,|$)/g;

const unquoted = (text) => text.slice(1, -1).replaceAll(text[0] + text[0], text[0]);
const quoted = (text) => (/^['"]|,|\s\s/.test(text) ? `'${text.replaceAll("'", "''")}'` : text);
const entriesIn = (text) => [...text.matchAll(ENTRY)].map(([, inQuotes, bare]) => (inQuotes ? unquoted(inQuotes) : bare).trim()).filter(Boolean);
const element = (name, properties) => Object.assign(document.createElement(name), properties);

customElements.define("chip-list", class extends HTMLElement {
  connectedCallback() {
    if (this.field) return;
    this.field = this.querySelector("input");
    this.entry = element("input", { id: this.field.id, placeholder: this.field.placeholder, autocomplete: "off" });
    this.entry.setAttribute("list", this.field.getAttribute("list"));
    this.field.removeAttribute("id");
    this.field.hidden = true;
    this.append(this.entry);
    this.draw();
    // A restored draft sets the field, and then tells only the form.
    this.field.form.addEventListener("input", ({ target }) => target === this.field.form && this.draw());
    this.entry.addEventListener("input", (event) => {
      event.stopPropagation();
      const isPicked = !event.inputType || event.inputType === "insertReplacementText";
      if (isPicked || (event.data === "," && !/^['"]/.test(this.entry.value) && !this.suggested.length)) this.add();
    });
    this.entry.addEventListener("blur", () => this.add());
    this.entry.addEventListener("keydown", (event) => {
      if (event.key === "Backspace" && !this.entry.value && !event.repeat) this.set(this.entries.slice(0, -1));
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      this.add();
    });
  }

  get entries() { return entriesIn(this.field.value); }

  get options() { return [...this.entry.list?.options ?? []]; }

  /** The tasks whose id or title holds what is typed. */
  get suggested() {
    const typed = this.entry.value.trim().toLowerCase();
    return this.options.filter(({ dataset, text }) => dataset.title && text.toLowerCase().includes(typed));
  }

  add() {
    const typed = this.entry.value.trim();
    if (!typed) return;
    // An id that is typed in full may also be the start of a longer one.
    const isOneTitle = this.suggested.length === 1 && !/^(\S+-)?[\d.]+$/.test(typed);
    const added = isOneTitle ? [this.suggested[0].value] : entriesIn(typed);
    this.entry.value = "";
    this.set(this.hasAttribute("single") ? added.slice(-1) : [...this.entries, ...added]);
  }

  set(entries) {
    this.field.value = [...new Set(entries)].map(quoted).join(", ");
    this.draw();
    this.field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  draw() {
    for (const chip of this.querySelectorAll(".chip")) chip.remove();
    this.entry.before(...this.entries.map((text) => {
      const title = this.options.find(({ value }) => value === text)?.dataset.title ?? "";
      const remove = element("button", { type: "button", textContent: "×", ariaLabel: `Remove ${text}` });
      remove.addEventListener("click", () => {
        this.set(this.entries.filter((each) => each !== text));
        this.entry.focus();
      });
      const chip = element("span", { className: "chip", title });
      chip.append(element("span", { textContent: `${text} ${title}`.trim() }), remove);
      return chip;
    }));
  }
});
