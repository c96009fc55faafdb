// A button that asks the kernel for a file. download.py is the other end.

export default {
  render({ model, el }) {
    const button = document.createElement("button");
    button.className = "jupyter-widgets jupyter-button widget-button";
    button.textContent = model.get("description");
    let asked = false; // every tab hears the answer, and only this one wants it
    button.addEventListener("click", (event) => {
      if (event.detail > 1) return;
      asked = true;
      model.send({});
    });
    model.on("msg:custom", ({ name }, [data]) => {
      if (!asked) return;
      asked = false;
      const link = document.createElement("a");
      link.href = URL.createObjectURL(new Blob([data]));
      link.download = name;
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    });
    el.append(button);
  },
};
