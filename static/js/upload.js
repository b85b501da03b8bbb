// Checks an upload's size first, since the server rejects an oversized request without a form.

import { gettext } from "./words.js";

const file = document.querySelector("#id_file");
const text = document.querySelector("#id_text");

file.addEventListener("change", () => {
  const tooBig = file.files[0]?.size > 16_000_000;
  file.setCustomValidity(
    tooBig ? gettext("A file can be at most 16 MB. Split it into smaller ones.") : "",
  );
});
text.addEventListener("input", () => {
  const tooBig = new Blob([text.value]).size > 2_000_000;
  text.setCustomValidity(
    tooBig ? gettext("Over 2 MB is too much to paste. Upload it as a file.") : "",
  );
});
