// A textarea cannot number its lines. An unseen copy of its text, which wraps alike, lies under it and does.

for (const textarea of document.querySelectorAll("[data-line-numbers]")) {
  const copy = Object.assign(document.createElement("div"), { className: "line-numbers", ariaHidden: "true" });
  const draw = () => {
    const lines = textarea.value.split("\n");
    while (copy.children.length > lines.length) copy.lastChild.remove();
    for (const [index, text] of lines.entries()) {
      const line = copy.children[index] ?? copy.appendChild(document.createElement("div"));
      if (line.textContent !== text) line.textContent = text;
    }
  };
  textarea.before(copy);
  textarea.form.addEventListener("input", draw);
  draw();
}
