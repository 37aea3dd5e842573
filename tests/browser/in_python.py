"""Runs code in the Python of a site that has started."""

# The one function that the app hands to its worker leads to Python's own.
_RUN = """code => {
  const builtins = biribaPage.changed.__func__.__builtins__;
  const names = builtins.get("dict")();
  builtins.get("exec")(code, names);
  return names.get("result");
}"""


def in_python(phone, code):
    """Returns what the code has assigned to `result`, which is a number or a text."""
    return phone.page.workers[0].evaluate(_RUN, code)
