// Open and close the page for phones, and show its code.
import { post } from "./api.js";
import { $, attempt, element } from "./dom.js";
import { on, refresh, state } from "./store.js";

const dialog = $("#phone-dialog");

$("#phone").onclick = () =>
  attempt(async () => {
    const { code, addresses, advice } = await post("phone/open");
    $("#phone-code").src = code;
    $("#phone-address").textContent = addresses.join(" or ");
    $("#phone-advice").replaceChildren(...advice.map((textContent) => element("p", { textContent })));
    dialog.showModal();
    await refresh();
  });

$("#phone-stop").onclick = () => attempt(() => post("phone/close").then(refresh));

on("status", () => {
  $("#phone").textContent = state.status.phoneIsOpen ? "Phones can send: show the code" : "Collect from phones";
  $("#phone-count").textContent = state.status.tray ? `${state.status.tray} waiting in the tray.` : "Nothing has come yet.";
});
