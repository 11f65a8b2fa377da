// Installs the service worker, and takes a new version of the site when no game is on the screen.

/** @type {Promise<ServiceWorkerRegistration | undefined> | undefined} */
let registering;

/** @param {() => boolean} isIdle Whether loading the page again would disturb nobody. */
export async function keepUpToDate(isIdle) {
  // It needs HTTPS or localhost, and storage. Without them the site still works while there is a network.
  registering ??= register(isIdle).catch(() => undefined);
  const registration = await registering;
  if (isIdle()) registration?.waiting?.postMessage("take over");
  await registration?.update().catch(() => {});
}

/** @param {() => boolean} isIdle */
async function register(isIdle) {
  const { serviceWorker } = navigator;
  let hadVersion = Boolean(serviceWorker.controller);
  serviceWorker.addEventListener("controllerchange", () => {
    if (hadVersion) location.reload();
    hadVersion = true;
  });
  const registration = await serviceWorker.register("service-worker.js");
  const takeWhenFetched = () =>
    registration.installing?.addEventListener("statechange", () => {
      if (isIdle()) registration.waiting?.postMessage("take over");
    });
  takeWhenFetched();
  registration.addEventListener("updatefound", takeWhenFetched);
  return registration;
}
