// Has the site kept on the device, and says in the footer how far that has got.

const status = document.getElementById("offline");

async function showSaved() {
  const home = await caches.match(new URL("..", import.meta.url));
  status.textContent = home ? "Saved on this device: it works without a signal." : "";
}

/** The page in view is the old release's. Reloading is left to its reader, who may be in the middle of something. */
function offerReload() {
  const offer = Object.assign(document.createElement("button"), {
    className: "update",
    textContent: "This site has been updated. Reload",
    onclick: () => location.reload(),
  });
  document.querySelector(".update")?.remove();
  document.querySelector(".md-header").append(offer);
}

async function keepSite() {
  const { serviceWorker } = navigator;
  let isSaved = Boolean(serviceWorker.controller);
  serviceWorker.addEventListener("controllerchange", () => {
    if (isSaved) offerReload();
    isSaved = true;
    showSaved();
  });
  if (isSaved) await showSaved();

  const registration = await serviceWorker.register(new URL("../service-worker.js", import.meta.url));
  if (registration?.active) return showSaved();
  const worker = registration?.installing;
  if (!worker) return;
  status.textContent = "Saving the site, to work without a signal…";
  worker.addEventListener("statechange", () => {
    if (worker.state === "redundant") status.textContent = "The site could not be saved. The next page will try again.";
  });
}

// There are no service workers on plain HTTP, and a browser may refuse to store anything. The site then needs its signal.
if (navigator.serviceWorker) addEventListener("load", () => keepSite().catch(console.warn));
