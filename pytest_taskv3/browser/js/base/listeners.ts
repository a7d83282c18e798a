// This script's own listeners on the window.

export const addListener = window.addEventListener.bind(window);
export const removeListener = window.removeEventListener.bind(window);
export const ownListeners = [];

export function listen(...listener) {
  ownListeners.push(listener);
  addListener(...listener);
}
