// What has to be done differently on some devices.

/** Browsers on computers have the call too, with nothing to shake. */
export const canVibrate = () => "vibrate" in navigator && matchMedia("(pointer: coarse)").matches;

/**
 * Safari's wasm-gc crashed tabs on iPhones and iPads from iOS 18.2 (WebKit bug 293113). Every
 * browser there is Safari inside, but only Safari itself gives a version to go by.
 */
export function mayCrashOnWasmGc({ userAgent, maxTouchPoints } = navigator) {
  // An iPad calls itself a Mac. Only the page can tell, since a worker has no maxTouchPoints.
  const iPad = userAgent.includes("Macintosh") && maxTouchPoints > 1;
  const safari = Number(userAgent.match(/Version\/(\d+)/)?.[1] ?? 0);
  return (iPad || /iPhone|iPad|iPod/.test(userAgent)) && safari < 26;
}
