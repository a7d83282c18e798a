// What the script assumes of the browser, beyond TypeScript's own description of it.

// The script meets elements of every kind, and asks any of them for a property that only some kinds
// have. On the others it reads as undefined, so each is optional here.
interface Element {
  title?: string;
  tabIndex?: number;
  innerText?: string;
  inputMode?: string;
  isContentEditable?: boolean;
  editContext?: object | null;
  offsetWidth?: number;
  offsetHeight?: number;
  style?: CSSStyleDeclaration;
  onfocus?: GlobalEventHandlers["onfocus"];
  type?: string;
  name?: string;
  value?: string;
  alt?: string;
  src?: string;
  open?: boolean;
  checked?: boolean;
  disabled?: boolean;
  readOnly?: boolean;
  required?: boolean;
  multiple?: boolean;
  size?: number;
  colSpan?: number;
  autocomplete?: string;
  formNoValidate?: boolean;
  form?: HTMLFormElement | null;
  list?: HTMLDataListElement | null;
  control?: HTMLElement | null;
  ownerSVGElement?: SVGSVGElement | null;
  select?(): void;
}

interface Node {
  assignedSlot?: HTMLSlotElement | null;
}

interface Window {
  /** Python's listener, which Playwright puts there. */
  __taskv3Tell?(text: string): Promise<void>;
  navigation?: { addEventListener(type: "navigate", listener: (event: { downloadRequest: string | null }) => void): void };
  scheduler?: { postTask(task: () => unknown, options: { delay?: number; priority?: string }): Promise<unknown> };
}
