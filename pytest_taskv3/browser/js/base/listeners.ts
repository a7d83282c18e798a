// This script's own listeners on the window.

export const addListener = window.addEventListener.bind(window);
export const removeListener = window.removeEventListener.bind(window);
export const ownListeners: [string, EventListener, (boolean | AddEventListenerOptions)?][] = [];

export function listen<Heard extends Event>(type: string, listener: (event: Heard) => unknown, options?: boolean | AddEventListenerOptions) {
  ownListeners.push([type, listener as EventListener, options]);
  addListener(type, listener as EventListener, options);
}
