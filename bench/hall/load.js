// Making requests, and timing them.

import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";

let agent = new Agent({ keepAlive: true });
let visitors = 0;

/** Each comes as if from another address, by way of a proxy, so that the limits are applied but never met. It throws unless it gets a 200. */
export async function ask(url, sent) {
  const headers = { "X-Forwarded-For": `2001:db8:${(++visitors % 65536).toString(16)}::1` };
  const response = await new Promise((resolve, reject) => {
    request(url, { agent, headers, method: sent ? "POST" : "GET" }, resolve).on("error", reject).end(sent && JSON.stringify(sent));
  });
  const body = await text(response);
  if (response.statusCode !== 200) throw new Error(`${url} gave ${response.statusCode}: ${body}`);
  return JSON.parse(body);
}

/** Does `job(0)` to `job(count - 1)`, so many at once. Gives how many were done a second, and each one's milliseconds. */
export async function timed(count, atOnce, job) {
  const [times, began] = [[], performance.now()];
  let next = 0;
  const worker = async () => {
    while (next < count) {
      const start = performance.now();
      await job(next++);
      times.push(performance.now() - start);
    }
  };
  await Promise.all(Array.from({ length: atOnce }, worker));
  const rate = (1000 * count) / (performance.now() - began);
  // A server would close these while another is being measured.
  agent.destroy();
  agent = new Agent({ keepAlive: true });
  return { rate, times };
}

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
