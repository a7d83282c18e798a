// Sending Python a message that it did not ask for.

import { stringify } from "./natives.ts";

export function tell(topic: string, data: unknown) {
  window.__taskv3Tell?.(stringify([topic, data])).catch(() => {});
}
