// A request that the player is told of if it is refused.

import { toast } from "../page/messages.js";
import { ask } from "../runtime/python.js";

/** @type {typeof ask} */
export async function act(name, ...args) {
  const outcome = await ask(name, ...args);
  if (outcome.refusal) toast(outcome.refusal.sentences);
  return outcome;
}
