"use strict";

// Paper cannot be clicked, so every closed section is opened for printing, and closed again afterwards.
let openedForPrint = [];
addEventListener("beforeprint", () => {
  openedForPrint = [...document.querySelectorAll("details:not([open])")];
  openedForPrint.forEach(details => { details.open = true; });
  dispatchEvent(new Event("opened"));
});
addEventListener("afterprint", () => openedForPrint.forEach(details => { details.open = false; }));

// In a notebook the page has no address of its own, and a link to a section would load the notebook in its place.
for (const link of document.querySelectorAll("nav a")) {
  link.addEventListener("click", event => {
    event.preventDefault();
    const heading = document.querySelector(`${link.getAttribute("href")} h2`);
    heading.focus();
    heading.scrollIntoView();
  });
}
